class Tools {
	public static function fine() return "fine";

	public static function reached() {
		sys.io.File.getContent("secret");
	}

	public static function unreached() {
		new sys.net.Socket();
	}
}
