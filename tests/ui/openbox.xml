<?xml version="1.0" encoding="UTF-8"?>
<!-- New windows take the focus, and the window manager keeps one key to itself: Alt+F4. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus>
    <focusNew>yes</focusNew>
  </focus>
  <keyboard>
    <keybind key="A-F4">
      <action name="Close"/>
    </keybind>
  </keyboard>
  <!-- Any binding replaces the default ones, which freeze the pointer and so misplace quick clicks. -->
  <mouse>
    <context name="Root">
      <mousebind button="Middle" action="Press">
        <action name="Unfocus"/>
      </mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*">
      <decor>no</decor>
    </application>
  </applications>
</openbox_config>
