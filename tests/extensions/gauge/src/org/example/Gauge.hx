package org.example;

import com.stencyl.Extension;
import com.stencyl.event.Event;
import com.stencyl.models.Scene;
#if android
import lime.system.JNI;
#else
import lime.system.CFFI;
#end

using com.stencyl.event.EventDispatcher;

/** A reading that only native code can take. */
#if ios
@:buildXml('<include name="${haxelib:org.example.gauge}/project/Build.xml"/>')
#end
class Gauge extends Extension {
	public static var current:Gauge;

	#if android
	static var JAVA_CLASS = "org/example/Gauge";
	#else
	static var describeInC = CFFI.load("gauge", "gauge_describe", 2);
	#end

	public var changed:Event<Float->Void>;

	public var moments:Array<String> = [];

	var levels:Array<Float> = [];

	public function new() {
		super();
		current = this;
	}

	override public function initialize() moments.push("start");

	override public function cleanupScene() moments.push("end");

	override public function loadScene(scene:Scene) {
		moments.push(scene.name);
		changed = new Event<Float->Void>();
	}

	override public function preSceneUpdate() {
		while (levels.length > 0) changed.dispatch(levels.shift());
	}

	public function onLevel(reading:Dynamic) {
		levels.push(reading.level);
	}

	public static function describe(name:String, count:Int):String {
		try {
			#if android
			var method = JNI.createStaticMethod(JAVA_CLASS, "describe", "(Ljava/lang/String;I)Ljava/lang/String;", true);
			return method([name, count]);
			#else
			return describeInC(name, count);
			#end
		} catch (error:String) {
			return "caught " + error;
		}
	}

	public static function watch() {
		#if android
		JNI.createStaticMethod(JAVA_CLASS, "watch", "(Lorg/haxe/lime/HaxeObject;)V")(current);
		#else
		cpp.Lib.load("gauge", "gauge_" + "watch", 1)(function(reading) current.onLevel(reading));
		#end
	}
}
