<?xml version="1.0" encoding="utf-8"?>
<!-- Not yet built on Android. Qt's deployment tool fills in what stands between %% marks. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.croupier.Croupier"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <!-- Listed by hand: Qt's own list would add the camera and the microphone, for Qt Multimedia. -->
    <uses-permission android:name="android.permission.VIBRATE" />
    <!-- Any socket needs it, a shared table's too. The app never connects to anything. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <!-- Android's backup would send players' names off the device. With the newer Back, Qt gets no key. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="false"
        android:enableOnBackInvokedCallback="false"
        android:icon="@mipmap/launcher"
        android:label="Croupier">

        <!-- Any change that is not listed here restarts the app. -->
        <activity
            android:name="org.qtproject.qt.android.bindings.QtActivity"
            android:configChanges="density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
            android:exported="true"
            android:launchMode="singleTop"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <meta-data android:name="android.app.lib_name" android:value="-- %%INSERT_APP_LIB_NAME%% --" />
        </activity>

        <provider
            android:name="androidx.core.content.FileProvider"
            android:authorities="${applicationId}.qtprovider"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data android:name="android.support.FILE_PROVIDER_PATHS" android:resource="@xml/shared_files" />
        </provider>
    </application>
</manifest>
