<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-frostline-project">
    <comment>Frostline project</comment>
    <comment xml:lang="ja">Frostline プロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="frostline"/>
    <glob pattern="*.frostline.json"/>
  </mime-type>
  <mime-type type="application/x-frostline-replay">
    <comment>Frostline replay</comment>
    <comment xml:lang="ja">Frostline リプレイ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="frostline"/>
    <glob pattern="*.frostrun"/>
  </mime-type>
</mime-info>
