package dev.katagami;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

/** The app's functions, in place of an extension's native code. */
public class FunctionsTest {
  private static final String DESCRIBE = "org.example.Gauge.describe";

  private final Heard heard = new Heard();
  private Player player;

  @Before
  public void start() throws IOException {
    try (Game game = Fixtures.open("caller")) {
      player = new Player(game, null, new PlayerOptions().executor(Runnable::run));
    }
    player.addListener(heard);
    player.step(1);
  }

  @After
  public void end() {
    player.close();
  }

  private String describeWith(HostFunction function) {
    player.setFunction(DESCRIBE, function);
    player.sendEvent("describe");
    return String.join(";", heard.takeLog());
  }

  @Test
  public void argumentsGoOutAndAResultComesBack() {
    assertEquals("[fox, 2.0] 狐", describeWith(arguments -> arguments + " 狐"));
    assertEquals("null", describeWith(arguments -> null));
    assertEquals("", describeWith(null));
    assertTrue(heard.events.get(heard.events.size() - 1).endsWith(DESCRIBE));
  }

  @Test
  public void whatIsThrownIsThrownInTheGame() {
    String caught =
        describeWith(
            arguments -> {
              throw new AssertionError("no gauge");
            });
    assertEquals("caught " + DESCRIBE + " failed: java.lang.AssertionError: no gauge", caught);
    assertTrue(describeWith(arguments -> new Object()).contains("a game has no value"));
  }

  @Test(timeout = 60_000)
  public void aFunctionCannotEnterItsPlayer() {
    List<Runnable> entries = List.of(player::getSteps, player::pause, player::close);
    for (Runnable entry : entries) {
      String caught =
          describeWith(
              arguments -> {
                entry.run();
                return "entered";
              });
      assertTrue(caught, caught.contains("IllegalStateException"));
    }
    assertFalse(player.isClosed());
  }

  @Test
  public void anObjectCanBeCalledBackUntilItIsReleased() {
    List<Integer> ids = new ArrayList<>();
    player.setFunction(
        "org.example.Gauge.watch",
        arguments -> {
          ids.add(((Number) arguments.get(0)).intValue());
          player.callBack(ids.get(0), "onLevel", Map.of("level", 80));
          return null;
        });
    player.sendEvent("watch");
    player.step(1);
    assertEquals(List.of("high 80"), heard.takeLog());
    player.releaseCallback(ids.get(0));
    player.callBack(ids.get(0), "onLevel", Map.of("level", 7));
    player.step(1);
    assertTrue(heard.takeLog().get(0).startsWith("cannot call back"));
  }
}
