;; A SharedObject and the save blocks share one file, so neither may undo the other.
(game Shared)
(global Score number 3)
(scene Main
  (init
    (custom-code "
      var shared = SharedObject.getLocal('mySave');
      shared.data.name = 'Ann';
      saveGame('mySave');
      trace(shared.data.Score, shared.data.name);

      setGameAttribute('Score', 4);
      saveGame('mySave');
      shared.flush();
      trace(loadData('mySave', 'Score'), loadData('mySave', 'name'));

      Reflect.deleteField(shared.data, 'name');
      shared.flush();
      trace(checkData('mySave', 'name'), checkData('mySave', 'Score'));

      shared.clear();
      loadGame('mySave');
      trace(getGameAttribute('Score'), Reflect.fields(shared.data).length);")
    ;; What is too deep to save whole is refused.
    (custom-code "
      var chain:Dynamic = {}, last = 0;
      for (length in 1...40) {
        chain = {next: chain};
        try saveData('deep', 'chain', chain) catch (error:Dynamic) break;
        last = length;
      }
      var links = 0;
      chain = loadData('deep', 'chain');
      while ((chain = chain.next) != null) links++;
      trace(last, links);")))
