<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Madang" parent="@android:style/Theme">
    <!-- The window's views take this from the theme. Fyne 2.8.1's own switch sets
         a window flag off the UI thread, which Android may answer with an exception. -->
    <item name="android:keepScreenOn">true</item>
  </style>
</resources>
