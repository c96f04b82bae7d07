(game Saves)
(extra "words.csv")
(global Things list)
(code-file "Hero.hx")
(scene Main
  (init (custom-code "
    trace(StringTools.trim(openfl.Assets.getText('assets/data/words.csv')), Assets.getText('../game.xml'));

    setGameAttribute('Things', [{size: 2, parts: [{name: 'lid'}]}, [3 => 'three'], new Hero('Ann'), Mood.Calm, Mood.Cross(4)]);
    saveGame('mySave');
    setGameAttribute('Things', null);
    loadGame('mySave');
    var things:Array<Dynamic> = getGameAttribute('Things');
    var numbers:Map<Int, String> = things[1], hero:Hero = things[2];
    trace(things[0].size, things[0].parts[0].name, numbers[3], hero.greet(), things[3] == Mood.Calm, things[4]);

    saveData('settings', 'volume', 7);
    var shared = SharedObject.getLocal('settings');
    shared.data.name = 'Bo' + shared.data.volume;
    shared.flush();
    trace(loadData('settings', 'name'));
    shared.clear();
    trace(checkData('settings', 'name'), shared.data.volume);")))
