<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.madang.games">
  <!-- From target 36, Android no longer calls the only Back handler that Fyne 2.8.1 has. -->
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="35" />
  <!-- For Play together. From target 37, reaching the home network needs a permission of its own. -->
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />

  <application
      android:label="Madang"
      android:icon="@mipmap/ic_launcher"
      android:allowBackup="false"
      android:appCategory="game"
      android:extractNativeLibs="true">
    <!-- A change that is not listed would restart the activity under the running program. -->
    <activity
        android:name="org.golang.app.GoNativeActivity"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection"
        android:exported="true"
        android:launchMode="singleTask"
        android:theme="@style/Madang">
      <meta-data android:name="android.app.lib_name" android:value="Madang" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
