package dev.katagami;

import android.content.Context;
import android.hardware.input.InputManager;
import android.util.SparseArray;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.katagami.Native.PadAxis;
import dev.katagami.Native.PadButton;
import java.util.EnumSet;
import java.util.Set;

/** Forwards gamepads, each under its device's id. */
final class Gamepads implements InputManager.InputDeviceListener {
  private static final SparseArray<PadButton> BUTTONS = new SparseArray<>();
  private static final float HALF_WAY = 0.5f;

  static {
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_A, PadButton.A);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_B, PadButton.B);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_X, PadButton.X);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_Y, PadButton.Y);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_L1, PadButton.LEFT_SHOULDER);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_R1, PadButton.RIGHT_SHOULDER);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_START, PadButton.START);
    BUTTONS.put(KeyEvent.KEYCODE_BUTTON_SELECT, PadButton.SELECT);
    BUTTONS.put(KeyEvent.KEYCODE_DPAD_UP, PadButton.UP);
    BUTTONS.put(KeyEvent.KEYCODE_DPAD_DOWN, PadButton.DOWN);
    BUTTONS.put(KeyEvent.KEYCODE_DPAD_LEFT, PadButton.LEFT);
    BUTTONS.put(KeyEvent.KEYCODE_DPAD_RIGHT, PadButton.RIGHT);
  }

  private final InputManager devices;
  private final Player player;

  /** For each gamepad that has been heard from, the directions that its hat holds. */
  private final SparseArray<Set<PadButton>> hats = new SparseArray<>();

  Gamepads(Context context, Player player) {
    this.player = player;
    devices = context.getSystemService(InputManager.class);
    devices.registerInputDeviceListener(this, null);
  }

  void close() {
    devices.unregisterInputDeviceListener(this);
  }

  boolean onKey(KeyEvent event) {
    PadButton button = BUTTONS.get(event.getKeyCode());
    boolean isPad =
        KeyEvent.isGamepadButton(event.getKeyCode())
            || event.isFromSource(InputDevice.SOURCE_GAMEPAD);
    if (button == null || !isPad) {
      return false;
    }
    if (event.getRepeatCount() == 0) {
      hatOf(event.getDeviceId());
      boolean down = event.getAction() == KeyEvent.ACTION_DOWN;
      Native.padButton(player.handle, event.getDeviceId(), button.ordinal(), down);
    }
    return true;
  }

  boolean onMotion(MotionEvent event) {
    if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK) || player.isPaused()) {
      return false;
    }
    int pad = event.getDeviceId();
    setAxis(pad, PadAxis.LEFT_X, event.getX());
    setAxis(pad, PadAxis.LEFT_Y, event.getY());
    setAxis(pad, PadAxis.RIGHT_X, event.getAxisValue(MotionEvent.AXIS_Z));
    setAxis(pad, PadAxis.RIGHT_Y, event.getAxisValue(MotionEvent.AXIS_RZ));
    // Some pads report their triggers as pedals.
    float brake = event.getAxisValue(MotionEvent.AXIS_BRAKE);
    float gas = event.getAxisValue(MotionEvent.AXIS_GAS);
    float left = event.getAxisValue(MotionEvent.AXIS_LTRIGGER);
    float right = event.getAxisValue(MotionEvent.AXIS_RTRIGGER);
    setAxis(pad, PadAxis.LEFT_TRIGGER, Math.max(left, brake));
    setAxis(pad, PadAxis.RIGHT_TRIGGER, Math.max(right, gas));
    float across = event.getAxisValue(MotionEvent.AXIS_HAT_X);
    float down = event.getAxisValue(MotionEvent.AXIS_HAT_Y);
    setHat(pad, PadButton.LEFT, across < -HALF_WAY);
    setHat(pad, PadButton.RIGHT, across > HALF_WAY);
    setHat(pad, PadButton.UP, down < -HALF_WAY);
    setHat(pad, PadButton.DOWN, down > HALF_WAY);
    return true;
  }

  void releaseAll() {
    while (hats.size() > 0) {
      onInputDeviceRemoved(hats.keyAt(0));
    }
  }

  @Override
  public void onInputDeviceRemoved(int pad) {
    if (hats.get(pad) != null) {
      hats.remove(pad);
      Native.padRemoved(player.handle, pad);
    }
  }

  @Override
  public void onInputDeviceAdded(int pad) {
    // It counts from its first event.
  }

  @Override
  public void onInputDeviceChanged(int pad) {
    // Its buttons keep their codes.
  }

  private void setAxis(int pad, PadAxis axis, float value) {
    Native.padAxis(player.handle, pad, axis.ordinal(), value);
  }

  private void setHat(int pad, PadButton direction, boolean down) {
    Set<PadButton> held = hatOf(pad);
    if (down ? held.add(direction) : held.remove(direction)) {
      Native.padButton(player.handle, pad, direction.ordinal(), down);
    }
  }

  private Set<PadButton> hatOf(int pad) {
    if (hats.get(pad) == null) {
      hats.put(pad, EnumSet.noneOf(PadButton.class));
    }
    return hats.get(pad);
  }
}
