package dev.katagami;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** A view's handlers and functions. A player that outlives the view holds none of them. */
final class ViewServices {
  final SoftKeyboard keyboard;

  private final KatagamiView view;
  private final Alerts alerts;
  private final Map<Service, RequestHandler> handlers = new EnumMap<>(Service.class);
  private final Map<String, HostFunction> functions = new HashMap<>();
  private Player player;

  ViewServices(KatagamiView view) {
    this.view = view;
    keyboard = new SoftKeyboard(view);
    alerts = new Alerts(view.activity);
  }

  RequestHandler builtIn(Service service) {
    switch (service) {
      case ALERT:
        return alerts;
      case KEYBOARD:
        return keyboard;
      case LINKS:
        return new Links(view.activity == null ? view.getContext() : view.activity);
      case VIBRATION:
        return new Vibration(view.getContext());
      case WEB:
        return new Web();
      default:
        throw new IllegalArgumentException("the app has to handle " + service + " itself");
    }
  }

  void setHandler(Service service, RequestHandler handler) {
    if (handler == null) {
      handlers.remove(service);
    } else {
      handlers.put(service, handler);
    }
    if (player != null) {
      player.setHandler(service, handler);
    }
  }

  void setFunction(String name, HostFunction function) {
    if (function == null) {
      functions.remove(name);
    } else {
      functions.put(name, function);
    }
    if (player != null) {
      player.setFunction(name, function);
    }
  }

  /** Null for none. */
  void serve(Player next) {
    if (player != null) {
      alerts.dismissAll();
      handlers.forEach(player.mailbox::removeHandler);
      functions.keySet().forEach(name -> player.setFunction(name, null));
    }
    keyboard.serve(next);
    player = next;
    if (next != null) {
      handlers.forEach(next::setHandler);
      functions.forEach(next::setFunction);
    }
  }
}
