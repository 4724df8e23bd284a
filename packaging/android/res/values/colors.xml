<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt">#14493a</color>
</resources>
