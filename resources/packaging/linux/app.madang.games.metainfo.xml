<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.madang.games</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Madang</name>
  <name xml:lang="ko">마당</name>
  <summary>Four games for the whole family</summary>
  <summary xml:lang="ko">온 가족이 즐기는 네 가지 놀이</summary>
  <description>
    <p>Play yutnori, tic-tac-toe, snake and Journey to a star, in Korean or English. Games are saved as you play, and nothing needs a network.</p>
    <p xml:lang="ko">윷놀이, 틱택토, 스네이크, 별 찾기를 한국어나 영어로 즐겨 보세요. 게임은 자동으로 저장되고, 인터넷도 필요 없어요.</p>
  </description>
  <launchable type="desktop-id">app.madang.games.desktop</launchable>
  <provides>
    <binary>madang</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
