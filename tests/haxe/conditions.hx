#if no_such_platform
import no.such.Thing;
#end

class Main {
	#if !no_such_platform
	@:keep @note("kept", 1) static inline function side() return "here";
	#else
	static function side() return Thing.elsewhere;
	#end

	public static function main() {
		trace(side(), #if (no_such_platform || macro) 1 #elseif (haxe_ver >= 4) 2 #else 3 #end);
		#if haxe4
		#if no_such_platform
		trace(this is not even Haxe);
		#else
		trace("nested");
		#end
		#end
		trace(@:privateAccess side());
	}
}
