<?xml version="1.0" encoding="utf-8"?>
<!-- qml/drawings/logo.svg, inside the part of an icon that no launcher masks. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="168" android:viewportHeight="168">
    <group android:translateX="36" android:translateY="36">
        <path android:fillColor="#c99a3c" android:pathData="M2,48a46,46 0 1,0 92,0a46,46 0 1,0 -92,0z" />
        <group android:pivotX="48" android:pivotY="48" android:rotation="0">
            <path android:fillColor="#fbf6e9" android:pathData="M41.6,3.8h12.8v11h-12.8zM41.6,81.2h12.8v11h-12.8z" />
        </group>
        <group android:pivotX="48" android:pivotY="48" android:rotation="60">
            <path android:fillColor="#fbf6e9" android:pathData="M41.6,3.8h12.8v11h-12.8zM41.6,81.2h12.8v11h-12.8z" />
        </group>
        <group android:pivotX="48" android:pivotY="48" android:rotation="120">
            <path android:fillColor="#fbf6e9" android:pathData="M41.6,3.8h12.8v11h-12.8zM41.6,81.2h12.8v11h-12.8z" />
        </group>
        <path android:fillColor="#11402f" android:strokeColor="#fbf6e9" android:strokeWidth="3.2"
            android:pathData="M22.2,48a25.8,25.8 0 1,0 51.6,0a25.8,25.8 0 1,0 -51.6,0z" />
        <path android:strokeColor="#fbf6e9" android:strokeLineCap="round" android:strokeWidth="6"
            android:pathData="M57,39.5A12.3,12.3 0 1,0 57,56.5" />
    </group>
</vector>
