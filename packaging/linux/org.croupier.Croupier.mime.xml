<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-croupier-game">
    <comment>Croupier game record</comment>
    <comment xml:lang="fr">Partie de Croupier</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.croupier.Croupier"/>
    <glob pattern="*.croupier.jsonl"/>
  </mime-type>
</mime-info>
