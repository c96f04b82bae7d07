package dev.katagami;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.AlertDialog;
import android.content.Intent;
import android.os.Vibrator;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.Test;
import org.robolectric.shadows.ShadowAlertDialog;

/** The built-in services but the web, and the interfaces that an app implements. */
public class ServicesTest extends OnAndroid {
  private final List<String> calls = new ArrayList<>();
  private final List<Object> given = new ArrayList<>();

  @Test
  public void nothingHappensWithoutOptingIn() {
    play("asker.pack").setAttribute("Address", "https://example.org");
    List.of("alert", "vibrate", "link").forEach(this::ask);
    assertNull(ShadowAlertDialog.getLatestAlertDialog());
    assertFalse(shadowOf(activity().getSystemService(Vibrator.class)).isVibrating());
    assertNull(shadowOf(activity()).getNextStartedActivity());
    assertEquals(List.of("hidden"), ask("keyboard"));
    assertEquals(List.of("no ad"), ask("ad"));
    assertThrows(IllegalArgumentException.class, () -> view.enable(Service.ADS));
  }

  @Test
  public void functionsGoWithTheView() {
    Player player = play("caller.pack");
    view.setFunction("org.example.Gauge.describe", arguments -> arguments.get(0));
    assertEquals(List.of("fox"), ask("describe"));
    content.removeView(view);
    player.addListener(heard);
    player.sendEvent("describe");
    frames(1);
    assertTrue(heard.events.toString().contains("not registered"));
  }

  @Test
  public void alertsComeInTurnAndGoWithTheView() {
    play("asker.pack", Service.ALERT);
    ask("alert");
    AlertDialog first = ShadowAlertDialog.getLatestAlertDialog();
    assertEquals("World", shadowOf(first).getMessage());
    first.dismiss();
    frames(1);
    AlertDialog second = ShadowAlertDialog.getLatestAlertDialog();
    assertEquals("Second", shadowOf(second).getTitle());
    content.removeView(view);
    assertFalse(second.isShowing());
  }

  @Test
  public void vibratesAndOpensOnlyOutwardLinks() {
    Player player = play("asker.pack");
    view.enable(Service.VIBRATION, Service.LINKS);
    ask("vibrate");
    assertTrue(shadowOf(activity().getSystemService(Vibrator.class)).isVibrating());
    player.setAttribute("Address", "content://app.private/notes");
    ask("link");
    player.setAttribute("Address", "example.org/news");
    ask("link");
    ask("link");
    Intent opened = shadowOf(activity()).getNextStartedActivity();
    assertEquals("https://example.org/news", opened.getDataString());
    assertEquals(Set.of(Intent.CATEGORY_BROWSABLE), opened.getCategories());
    assertNull(shadowOf(activity()).getNextStartedActivity());
  }

  @Test
  public void gameHearsTheTextOfTheKeyboardThatItAskedFor() {
    play("asker.pack", Service.KEYBOARD);
    ask("keyboard");
    var method = shadowOf(activity().getSystemService(InputMethodManager.class));
    assertTrue(method.isSoftInputVisible());
    InputConnection typist = view.findFocus().onCreateInputConnection(new EditorInfo());
    typist.commitText("né", 1);
    typist.deleteSurroundingText(1, 0);
    typist.performEditorAction(EditorInfo.IME_ACTION_DONE);
    view.dispatchKeyEventPreIme(new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_BACK));
    frames(2);
    assertEquals(List.of("typed Anné", "typed Ann", "done Ann", "hidden"), heard.takeLog());
    assertFalse(method.isSoftInputVisible());
    assertTrue(view.isFocused());
  }

  @Test
  public void keyboardThatTheAppShowsGivesKeys() {
    view = new KatagamiView(activity());
    view.setGame("asker.pack");
    view.addListener(heard);
    view.setKeyboardShown(true);
    add(view, 320, 240);
    InputConnection typist = view.findFocus().onCreateInputConnection(new EditorInfo());
    typist.commitText("a", 1);
    typist.deleteSurroundingText(1, 0);
    typist.performEditorAction(EditorInfo.IME_ACTION_DONE);
    frames(1);
    assertEquals(List.of("key 65", "key 8", "key 13"), heard.takeLog());
  }

  @Test
  public void adIsLoadedShownAndRewarded() {
    play("asker.pack");
    view.setAds(recorder(Ads.class));
    ask("ad");
    final Ads.Events events = last(Ads.Events.class);
    reply().succeed();
    frames(1);
    reply().succeed();
    frames(1);
    events.rewarded("coins", 10);
    events.closed(Ads.Format.REWARDED);
    frames(1);
    assertEquals(List.of("reward 10 coins", "ad closed"), heard.takeLog());
    assertEquals(List.of("start", "load REWARDED", "show REWARDED"), calls);
  }

  @Test
  public void nextAdSdkIsStartedBeforeItLoadsWhatTheLastLeftUndone() {
    play("asker.pack");
    view.setAds(recorder(Ads.class));
    ask("private");
    ask("ad");
    reply().succeed();
    frames(1);
    final Reply stale = reply();
    calls.clear();
    view.setAds(recorder(Ads.class));
    stale.succeed();
    frames(2);
    assertEquals(List.of("configure child_directed false", "start"), calls);
    reply().succeed();
    frames(1);
    assertEquals("load REWARDED", calls.getLast());
  }

  @Test
  public void purchaseCountsOnceAndIsFinished() {
    play("asker.pack");
    view.setPurchases(recorder(Purchases.class));
    frames(1);
    reply().succeed();
    ask("buy");
    reply().succeed("token");
    last(Purchases.Events.class).purchased("gems", "token");
    frames(2);
    assertEquals(List.of("bought gems 1"), heard.takeLog());
    String finish = "finish gems token true";
    assertEquals(List.of("start", "buy gems", finish, finish), calls);
  }

  @Test
  public void scoresReachPlayGames() {
    play("asker.pack");
    view.setPlayGames(recorder(PlayGames.class));
    ask("sign in");
    reply().succeed();
    ask("score");
    assertEquals(
        List.of("signIn false", "submitScore best 12", "incrementAchievement many 2"), calls);
  }

  private Reply reply() {
    return last(Reply.class);
  }

  private <T> T last(Class<T> type) {
    return given.stream().filter(type::isInstance).map(type::cast).toList().getLast();
  }

  /** It writes down each call with its plain arguments, and keeps the others. */
  private <T> T recorder(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) -> {
              given.addAll(Arrays.asList(arguments));
              calls.add(
                  Arrays.stream(arguments)
                      .filter(Comparable.class::isInstance)
                      .map(argument -> " " + argument)
                      .collect(Collectors.joining("", method.getName(), "")));
              return null;
            }));
  }
}
