<?xml version="1.0" encoding="UTF-8"?>
<palette>
  <dropdown id="sizes">
    <choices><c text="least" code="min"/><c text="most" code="max"/></choices>
  </dropdown>
  <block tag="tool-say" spec="say %0 in %1" code="Toolbox.say(~); /* ~ is for later */" type="action" returns="void">
    <fields><text order="0"/><text order="1"/></fields>
  </block>
  <block tag="tool-pick" spec="the %0 of %1 and %2" code="Math.~(~, ~)" type="normal" returns="number">
    <fields><number order="1"/><number order="2"/><dropdown order="0" id="sizes"/></fields>
  </block>
  <block tag="tool-less" spec="%0 less than %1" code="#1 - #{0}" type="normal" returns="number">
    <fields><number order="0"/><int order="1"/></fields>
  </block>
  <block tag="tool-square" spec="%0 squared" code="#0 * #0" type="normal" returns="number">
    <fields><number order="0"/></fields>
  </block>
  <block tag="tool-count" spec="the next count" code="++Toolbox.count" type="normal" returns="int"/>
  <block tag="tool-label" spec="the label of %0 %1" code="&quot;~2D ~&quot;" type="normal" returns="text">
    <fields><dropdown order="0" id="sizes"/><int order="1"/></fields>
  </block>
  <block tag="tool-pair" spec="%0 if %1" code="[~, ~, ~0]" type="normal" returns="list">
    <fields><anything order="0"/><boolean order="1"/></fields>
  </block>
  <block tag="tool-nudge" spec="nudge %0" code="Toolbox.nudge(~);" type="action" returns="void">
    <fields><actor order="0"/></fields>
  </block>
  <block tag="tool-double" spec="double %0" code="~ *= 2;" type="action" returns="void">
    <fields><dropdown order="0"><choices supplier="var:number"/></dropdown></fields>
  </block>
  <block tag="tool-remember" spec="remember %0" code="var remembered = ~;" type="action" returns="void">
    <fields><code order="0"/></fields>
  </block>
  <block tag="tool-remembered" spec="what was remembered" code="remembered" type="normal" returns="anything"/>
  <block tag="tool-letter" spec="letter" code="letter" type="normal" returns="text" hidden="true"/>
  <block tag="tool-letters" spec="for each %2 of %0" code="Toolbox.spell(~, function(letter:String) {~});" type="wrapper" returns="void">
    <fields><text order="0"/><code-block order="1"/><attached-block order="2" tag="tool-letter"/></fields>
  </block>
  <block tag="tool-unless" spec="unless %0" code="if (!~) {~}" type="wrapper" returns="void">
    <fields><boolean order="0"/><code-block order="1"/></fields>
  </block>
  <block tag="event-tool-said" spec="when something is said" code="Toolbox.hearers.push(function() {~});" type="event" returns="void">
    <fields><code-block order="0"/></fields>
  </block>
  <block tag="event-tool-later" type="event" returns="void">
    <code>
      <event-def listener="runLater(#{0}, ${eventRef}, ${thisActor});" params="task:TimedTask" innerCode="#{1}"/>
    </code>
    <fields><number order="0"/><code-block order="1"/></fields>
  </block>
  <block tag="print" spec="print %0" code="trace('the built-in block must win');" type="action" returns="void"/>
  <block tag="tool-broken" spec="never used" code="this is no Haxe" type="action" returns="void"/>
</palette>
