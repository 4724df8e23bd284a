<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.croupier.Croupier</id>
  <name>Croupier</name>
  <summary>Keep the chips, scores and clocks of a tabletop game</summary>
  <summary xml:lang="fr">Tenir les jetons, les scores et les chronos d’un jeu de société</summary>
  <description>
    <p>A touch app for whoever runs a tabletop game. It works offline, in French and English. Every entry is saved before it shows, and any of them can be undone or corrected.</p>
    <p xml:lang="fr">Une application tactile pour qui mène un jeu de société. Elle fonctionne hors ligne, en français et en anglais. Chaque saisie est enregistrée avant de s’afficher, et peut être annulée ou corrigée.</p>
  </description>
  <launchable type="desktop-id">org.croupier.Croupier.desktop</launchable>
  <provides>
    <binary>croupier</binary>
    <mediatype>application/x-croupier-game</mediatype>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
