<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.ninefold.Ninefold" path="/org/ninefold/Ninefold/">
  </schema>
</schemalist>
