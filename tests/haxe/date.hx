class Main {
	public static function main() {
		var date = new Date(2024, 1, 29, 13, 5, 9);
		trace(date.getFullYear(), date.getMonth(), date.getDate(), date.getDay(), date.getHours(), date.getMinutes(), date.getSeconds());
		trace(date.toString(), date.getTime() / 1000 == 1709211909, date.getUTCHours(), date.getTimezoneOffset() == 0);
		trace(Date.fromTime(86400000).toString(), Date.fromString("2001-02-03 04:05:06").toString(), Date.fromString("2001-12-31").getDay());
		trace(new Date(2023, 12, 32, 0, 0, 0).toString(), new Date(2023, 2, 0, 0, 0, 0).getDate());
		trace(DateTools.format(date, "%Y-%m-%d %H:%M:%S|%y %e %I%p %%|%a %A %b %B|%D %F %R %T"));
		trace(DateTools.delta(date, DateTools.days(1) + DateTools.hours(2) + DateTools.minutes(3) + DateTools.seconds(4)).toString());
		var span = DateTools.parse(93784005);
		trace(DateTools.getMonthDays(date), span.days, span.hours, span.minutes, span.seconds, span.ms, DateTools.make(span));
		trace(Date.now().getFullYear() >= 2000);
	}
}
