<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<scenes>
    <scene desc="" id="0" name="Title"/>
    <scene desc="" id="1" name="Shore"/>
    <scene desc="" id="2" name="Night Sea"/>
    <scene desc="" id="3" name="Home"/>
</scenes>
