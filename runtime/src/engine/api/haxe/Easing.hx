// An easing is the number that `Easing::from_dropdown` takes.
class Easing {
	static inline var linear = 0;
	static inline var backIn = 1;
	static inline var backInOut = 2;
	static inline var backOut = 3;
	static inline var backOutIn = 34;
	static inline var elasticIn = 4;
	static inline var elasticInOut = 5;
	static inline var elasticOut = 6;
	static inline var elasticOutIn = 35;
	static inline var quadIn = 7;
	static inline var quadInOut = 8;
	static inline var quadOut = 9;
	static inline var quadOutIn = 36;
	static inline var expoIn = 10;
	static inline var expoInOut = 11;
	static inline var expoOut = 12;
	static inline var expoOutIn = 37;
	static inline var sineIn = 13;
	static inline var sineInOut = 14;
	static inline var sineOut = 15;
	static inline var sineOutIn = 38;
	static inline var cubicIn = 16;
	static inline var cubicInOut = 17;
	static inline var cubicOut = 18;
	static inline var cubicOutIn = 39;
	static inline var quartIn = 19;
	static inline var quartInOut = 20;
	static inline var quartOut = 21;
	static inline var quartOutIn = 40;
	static inline var quintIn = 22;
	static inline var quintInOut = 23;
	static inline var quintOut = 24;
	static inline var quintOutIn = 41;
	static inline var circIn = 25;
	static inline var circInOut = 26;
	static inline var circOut = 27;
	static inline var circOutIn = 42;
	static inline var bounceIn = 28;
	static inline var bounceInOut = 29;
	static inline var bounceOut = 30;
	static inline var bounceOutIn = 43;
	static inline var warpIn = 31;
	static inline var warpInOut = 32;
	static inline var warpOut = 33;
	static inline var warpOutIn = 44;
}

// Their names before Stencyl 4, which games also find with `Type.resolveClass`.

@:keep class Linear {
	static var easeNone = Easing.linear;
}

@:keep class Back {
	static var easeIn = Easing.backIn;
	static var easeInOut = Easing.backInOut;
	static var easeOut = Easing.backOut;
}

@:keep class Elastic {
	static var easeIn = Easing.elasticIn;
	static var easeInOut = Easing.elasticInOut;
	static var easeOut = Easing.elasticOut;
}

@:keep class Quad {
	static var easeIn = Easing.quadIn;
	static var easeInOut = Easing.quadInOut;
	static var easeOut = Easing.quadOut;
}

@:keep class Expo {
	static var easeIn = Easing.expoIn;
	static var easeInOut = Easing.expoInOut;
	static var easeOut = Easing.expoOut;
}

@:keep class Sine {
	static var easeIn = Easing.sineIn;
	static var easeInOut = Easing.sineInOut;
	static var easeOut = Easing.sineOut;
}

@:keep class Cubic {
	static var easeIn = Easing.cubicIn;
	static var easeInOut = Easing.cubicInOut;
	static var easeOut = Easing.cubicOut;
}

@:keep class Quart {
	static var easeIn = Easing.quartIn;
	static var easeInOut = Easing.quartInOut;
	static var easeOut = Easing.quartOut;
}

@:keep class Quint {
	static var easeIn = Easing.quintIn;
	static var easeInOut = Easing.quintInOut;
	static var easeOut = Easing.quintOut;
}

@:keep class Bounce {
	static var easeIn = Easing.bounceIn;
	static var easeInOut = Easing.bounceInOut;
	static var easeOut = Easing.bounceOut;
}
