# The native library finds these by name.
-keepclasseswithmembernames class dev.katagami.Native { native <methods>; }
-keep class dev.katagami.KatagamiException { <init>(java.lang.String); }
-keep class dev.katagami.FunctionBridge { byte[] call(byte[]); }
# Only compilers read these.
-dontwarn org.jetbrains.annotations.**
