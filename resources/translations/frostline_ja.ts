<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name>AbandonedWork</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Carry on with it, as a step that can be undone.</source>
        <translation>作業を再開します。この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the unsaved work for good.</source>
        <translation>未保存の作業を完全に削除します。</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>Keep it, and ask again at the next start.</source>
        <translation>作業を残しておき、次回の起動時に再度確認します。</translation>
    </message>
    <message>
        <source>Frostline did not close properly, and the unsaved work in %1 cannot be read.

%2</source>
        <translation>Frostlineが正常に終了しませんでした。%1にある未保存の作業は読み込めません。

%2</translation>
    </message>
    <message>
        <source>Frostline did not close properly. It kept your work of %1 on “%2”, a project that was never saved.</source>
        <translation>Frostlineが正常に終了しませんでした。一度も保存されていないプロジェクト「%2」の、%1時点の作業が残っています。</translation>
    </message>
    <message>
        <source>Frostline did not close properly. It kept your unsaved work of %1 on %2.</source>
        <translation>Frostlineが正常に終了しませんでした。%2の、%1時点の未保存の作業が残っています。</translation>
    </message>
    <message>
        <source>That file no longer opens, so the work comes back untitled.
%1</source>
        <translation>そのファイルは開けなくなっているため、作業は無題として復元されます。
%1</translation>
    </message>
    <message>
        <source>The file has changed since this work was kept, in some of the same places.</source>
        <translation>この作業内容が残された後、ファイルの同じ箇所が変更されています。</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>自分の作業内容</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>ファイル側</translation>
    </message>
    <message>
        <source>The file has changed since then. Recovering merges the two.</source>
        <translation>その後ファイルが変更されています。復元すると両方をマージします。</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>The player’s own doing</source>
        <translation>プレイヤー自身の行動</translation>
    </message>
    <message>
        <source>%1 rose from %2 to %3, a difference of %4. That is more than noise.</source>
        <translation>%1は%2から%3に上がりました。差は%4で、誤差の範囲を超えています。</translation>
    </message>
    <message>
        <source>%1 fell from %2 to %3, a difference of %4. That is more than noise.</source>
        <translation>%1は%2から%3に下がりました。差は%4で、誤差の範囲を超えています。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3, a difference of %4. That is within noise: these seeds cannot tell the two apart.</source>
        <translation>%1は%2から%3になりました。差は%4で、誤差の範囲内です。これらのシードでは両者を区別できません。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2～%3）</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Wave %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be compared: it did not come up in both versions.</source>
        <translation>%1は比較できません。少なくとも一方のバージョンで発生しませんでした。</translation>
    </message>
    <message>
        <source>%1 is %2 in both versions: it changed on no seed.</source>
        <translation>%1はどちらのバージョンでも%2です。どのシードでも変化しませんでした。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3, a difference of %4. That is within noise: among so many figures, luck could make one differ as much.</source>
        <translation>%1は%2から%3になり、差は%4です。これは誤差の範囲です。これだけ多くの指標があれば、偶然でもこの程度の差が出ることがあります。</translation>
    </message>
    <message>
        <source>%1 The nearest value is %2. With it, %3 is %4 on the %5 seeds of the search and %6 on %7 fresh ones, against a target of %8.</source>
        <translation>%1最も近い値は%2です。この値での%3は、目標%8に対して探索時の%5シードでは%4、新しい%7シードでは%6です。</translation>
    </message>
    <message>
        <source>skill %1%</source>
        <translation>技量%1%</translation>
    </message>
    <message>
        <source>ignoring %1</source>
        <translation>%1を無視</translation>
    </message>
    <message>
        <source>Runs that stalled, and count as not won: %L1.</source>
        <translation>停滞したため勝利に数えないラン: %L1。</translation>
    </message>
    <message>
        <source>%1: “if” %2 holds</source>
        <translation>%1: %2番目の「if」が成立</translation>
    </message>
    <message>
        <source>%1: “if” %2 fails</source>
        <translation>%1: %2番目の「if」が不成立</translation>
    </message>
</context>
<context>
    <name>BattleAnimator</name>
    <message>
        <source>+%1 ink</source>
        <translation>インク+%1</translation>
    </message>
    <message>
        <source>%1 is blanked</source>
        <translation>%1が白紙化</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>無傷</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>HP+%1</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <translation>ブロック+%1</translation>
    </message>
    <message>
        <source>%1 joins the deck</source>
        <translation>%1をデッキに追加</translation>
    </message>
    <message>
        <source>Battle won</source>
        <translation>戦闘に勝利</translation>
    </message>
    <message>
        <source>Cascade ×%1</source>
        <translation>連鎖×%1</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>復活する</translation>
    </message>
    <message>
        <source>It changes</source>
        <translation>変身する</translation>
    </message>
    <message>
        <source>Summoned</source>
        <translation>召喚された</translation>
    </message>
</context>
<context>
    <name>BattleFaces</name>
    <message>
        <source>Blanked: no effect until the battle ends.</source>
        <translation>白紙化: 戦闘が終わるまで作用しません。</translation>
    </message>
    <message>
        <source>Costs %1 ink and moves the marker %2 to the right.</source>
        <translation>インクを%1消費し、刻を右へ%2動かします。</translation>
    </message>
    <message>
        <source>Costs %1 ink and moves the marker %2 to the left.</source>
        <translation>インクを%1消費し、刻を左へ%2動かします。</translation>
    </message>
    <message>
        <source>Costs %1 ink and leaves the marker where it is.</source>
        <translation>インクを%1消費します。刻は動きません。</translation>
    </message>
    <message>
        <source>The next crossing strikes it.</source>
        <translation>次の跨ぎで打ち消せます。</translation>
    </message>
    <message>
        <source>It takes %1 crossings to strike it.</source>
        <translation>打ち消すには跨ぎが%1回必要です。</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1、座%2</translation>
    </message>
    <message>
        <source>Attack %1, defence %2.</source>
        <translation>攻撃力%1、防御力%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It ends with this round.</source>
        <translation>このラウンドで終わります。</translation>
    </message>
    <message>
        <source>It lasts %1 rounds, counting this one.</source>
        <translation>このラウンドを含めて%1ラウンド続きます。</translation>
    </message>
    <message>
        <source>At each omen a patrol moves by %1, rightward first, and turns at the line&apos;s ends.</source>
        <translation>巡回型は予兆のたびに%1動きます。最初は右へ進み、数直線の端で折り返します。</translation>
    </message>
    <message>
        <source>At each omen a chaser moves up to %1 towards the marker, and stops on it.</source>
        <translation>追走型は予兆のたびに刻へ向かって最大%1動き、刻の位置で止まります。</translation>
    </message>
    <message>
        <source>At each omen an evader moves up to %1 away from the marker, and stops at the line&apos;s end.</source>
        <translation>回避型は予兆のたびに刻から最大%1離れ、数直線の端で止まります。</translation>
    </message>
    <message>
        <source>At each omen a skirmisher jumps to any position on the line, all alike.</source>
        <translation>遊撃型は予兆のたびに、数直線上のいずれかの位置へ等確率で跳びます。</translation>
    </message>
    <message>
        <source>A fixed seat stays at position %1.</source>
        <translation>固定型の座は位置%1から動きません。</translation>
    </message>
    <message>
        <source>Each gem matched gives %1 ink.</source>
        <translation>マッチしたジェム1個につきインクを%1得ます。</translation>
    </message>
    <message>
        <source>Spent. %1</source>
        <translation>使用済み。%1</translation>
    </message>
    <message>
        <source>Only ink</source>
        <translation>インクのみ</translation>
    </message>
    <message>
        <source>(for three gems)</source>
        <translation>（ジェム3個の場合）</translation>
    </message>
    <message>
        <source>%1 × %2, %3, for %4 ink</source>
        <translation>%1 × %2（%3、インク %4）</translation>
    </message>
    <message>
        <source>%1 (blanked)</source>
        <translation>%1（白紙）</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Statuses and defence turn its %1 into %2.</source>
        <translation>状態と防御により、%1が%2になります。</translation>
    </message>
</context>
<context>
    <name>BattleHints</name>
    <message>
        <source>Swap gems for ink</source>
        <translation>ジェムを入れ替えてインクを得る</translation>
    </message>
    <message>
        <source>Spend ink on pages</source>
        <translation>インクでページを使う</translation>
    </message>
    <message>
        <source>Click a page, or press its number twice. The disc is its cost, and the arrow is how far it moves your marker along the line.</source>
        <translation>ページをクリックするか、その番号を2回押します。丸の中の数字はコスト、矢印は刻が数直線上を動く距離です。</translation>
    </message>
    <message>
        <source>Cross the enemy&apos;s seat</source>
        <translation>敵の座を跨ぐ</translation>
    </message>
    <message>
        <source>Each time your marker passes over the seat, the front Intent of the row is struck out. Point at a page to see where it lands.</source>
        <translation>刻が座を跨ぐたびに、Intent 列の先頭が打ち消されます。ページにカーソルを合わせると移動先を確認できます。</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>ラウンドを終える</translation>
    </message>
    <message>
        <source>The Intents that are left will fire. The forecast shows exactly what that costs you. Click End round, or press E.</source>
        <translation>残った Intent が発動します。受ける被害は予測に正確に表示されます。「ラウンド終了」をクリックするか、Eを押します。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>An iced gem cannot be swapped or matched, and the ice stays after the battle. Make a match beside it to melt it.</source>
        <translation>凍ったジェムは入れ替えもマッチもできず、氷は戦闘後も残ります。隣でマッチさせると溶けます。</translation>
    </message>
    <message>
        <source>Drag a gem onto its neighbour to make a line of three, or use the arrows and Space. Matched gems give ink.</source>
        <translation>ジェムを隣へドラッグするか、矢印キーとSpaceで入れ替えて3個並べます。マッチしたジェムはインクになります。</translation>
    </message>
</context>
<context>
    <name>BattleItems</name>
    <message>
        <source>End round</source>
        <translation>ラウンド終了</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>待った</translation>
    </message>
</context>
<context>
    <name>CareerText</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>You took the last stairs, at depth %1.</source>
        <translation>深度%1で最後の階段を降りました。</translation>
    </message>
    <message>
        <source>You won the fight.</source>
        <translation>戦闘に勝利しました。</translation>
    </message>
    <message>
        <source>Reach depth %1</source>
        <translation>深度%1に到達する</translation>
    </message>
    <message>
        <source>Score %1 in one run</source>
        <translation>1回のランでスコア%1を獲得する</translation>
    </message>
    <message>
        <source>Win a battle</source>
        <translation>戦闘に1回勝利する</translation>
    </message>
    <message>
        <source>Win %1 battles</source>
        <translation>戦闘に%1回勝利する</translation>
    </message>
    <message>
        <source>Finish a run</source>
        <translation>ランを1回終える</translation>
    </message>
    <message>
        <source>Finish %1 runs</source>
        <translation>ランを%1回終える</translation>
    </message>
    <message>
        <source>Win a run</source>
        <translation>ランで1回勝利する</translation>
    </message>
    <message>
        <source>Win %1 runs</source>
        <translation>ランで%1回勝利する</translation>
    </message>
</context>
<context>
    <name>Chances</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>Cell %1</source>
        <translation>マス %1</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(空)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 マス</translation>
    </message>
    <message>
        <source>(present)</source>
        <translation>(あり)</translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>Renamed to %1</source>
        <translation>IDを %1 に変更</translation>
    </message>
    <message>
        <source>Used in %1</source>
        <translation>%1で使用</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>変更: %1</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 › Id</source>
        <translation>%1 › ID</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>(不明)</translation>
    </message>
    <message>
        <source>Moved to %1</source>
        <translation>%1 に移動</translation>
    </message>
    <message>
        <source>%1 keeps the id. The other is kept under another id.</source>
        <translation>%1 がこの ID を使います。もう一方は別の ID で残ります。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 は必須です。</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>%1～%2の整数を指定してください。</translation>
    </message>
    <message>
        <source>This must be a cell, such as 3,4.</source>
        <translation>3,4 のようにマスを指定してください。</translation>
    </message>
    <message>
        <source>--seed: A seed cannot be empty.</source>
        <translation>--seed: シードは空にできません。</translation>
    </message>
    <message>
        <source>This must be one seed, or a rising range of fewer than 2^64, such as 1..100.</source>
        <translation>シードを1つ、または 1..100 のような昇順の範囲（2^64個未満）を指定してください。</translation>
    </message>
    <message>
        <source>The bots are: %1.</source>
        <translation>使用できるボット: %1。</translation>
    </message>
    <message>
        <source>A figure to show, such as win_rate, survival.3 or enemy_cost.ID. Repeatable.</source>
        <translation>表示する指標（例: win_rate、survival.3、enemy_cost.ID）。複数回指定できます。</translation>
    </message>
    <message>
        <source>A simulation takes at most %1 seeds.</source>
        <translation>シミュレーションで使えるシードは最大%1個です。</translation>
    </message>
    <message>
        <source>Only whole runs have this figure, and --enemy asks for a single fight.</source>
        <translation>この指標はラン全体にのみありますが、--enemy は単独の戦闘を指定するものです。</translation>
    </message>
    <message>
        <source>“%1” is not a number, such as 0.25.</source>
        <translation>「%1」は数値（例: 0.25）ではありません。</translation>
    </message>
    <message>
        <source>This figure is a share, from 0 to 1 or from 0% to 100%.</source>
        <translation>この指標は割合です。0～1または0%～100%で指定してください。</translation>
    </message>
    <message>
        <source>This must name a field, such as ice.spawn_chance.</source>
        <translation>ice.spawn_chance のようにフィールドを指定してください。</translation>
    </message>
    <message>
        <source>A range must be two rising numbers, such as 10..40.</source>
        <translation>範囲は 10..40 のように昇順の2つの数値で指定してください。</translation>
    </message>
    <message>
        <source>Seeds left out for a floor that cannot be generated: %1. “check --seeds %2” gives the cause of the first.</source>
        <translation>フロアを生成できず除外したシード: %1。最初の原因は「check --seeds %2」で確認できます。</translation>
    </message>
    <message>
        <source>Runs of each version, on the same seeds: %1</source>
        <translation>各バージョンのラン数（同じシード）: %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Difference (95% interval)</source>
        <translation>差（95%区間）</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>compare needs a second version: another file, or --set.</source>
        <translation>compare には2つ目のバージョンが必要です。別のファイルか --set を指定してください。</translation>
    </message>
    <message>
        <source>Change a value in the second version only, which is BEFORE again if there is no AFTER. Repeatable.</source>
        <translation>2つ目のバージョンだけ値を変更します。AFTER がなければ BEFORE を2つ目にも使います。複数回指定できます。</translation>
    </message>
    <message>
        <source>Change a value in both versions first. Repeatable.</source>
        <translation>先に両方のバージョンの値を変更します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Play two versions on the same seeds, and say what differs.</source>
        <translation>2つのバージョンを同じシードでプレイし、違いを表示します。</translation>
    </message>
    <message>
        <source>Say which values to try, as in %1=1..5 or %1=1,2,4.</source>
        <translation>%1=1..5 や %1=1,2,4 のように、試す値を指定してください。</translation>
    </message>
    <message>
        <source>A field takes from 2 to %1 values.</source>
        <translation>1つのフィールドに指定できる値は2～%1個です。</translation>
    </message>
    <message>
        <source>sweep takes one --field, or two different ones.</source>
        <translation>sweep には --field を1つ、または異なるものを2つ指定します。</translation>
    </message>
    <message>
        <source>This must be a figure and its target, such as win_rate=0.3.</source>
        <translation>win_rate=0.3 のように指標と目標値を指定してください。</translation>
    </message>
    <message>
        <source>A number to vary: PATH=LOW..HIGH for 11 values, PATH=LOW..HIGH:COUNT, or PATH=A,B,C. Once or twice.</source>
        <translation>変化させる数値。PATH=LOW..HIGH（11個の値）、PATH=LOW..HIGH:COUNT、PATH=A,B,C のいずれかで、1回または2回指定します。</translation>
    </message>
    <message>
        <source>The figure and the value it should have, such as win_rate=0.3.</source>
        <translation>指標とその目標値（例: win_rate=0.3）。</translation>
    </message>
    <message>
        <source>How near is near enough. By default a twentieth of the target.</source>
        <translation>許容する誤差。既定は目標値の20分の1です。</translation>
    </message>
    <message>
        <source>Play the same seeds at many values of one or two fields.</source>
        <translation>1つまたは2つのフィールドの値を変えながら、同じシードをプレイします。</translation>
    </message>
    <message>
        <source>Find the value of a field that brings a figure to a target.</source>
        <translation>指標が目標値になるフィールドの値を探します。</translation>
    </message>
    <message>
        <source>Exit with 1 unless the figure is in this band, such as win_rate=0.15..0.4. Repeatable.</source>
        <translation>指標がこの範囲になければ終了コード1を返します（例: win_rate=0.15..0.4）。複数回指定できます。</translation>
    </message>
    <message>
        <source>This must be a figure and a rising band, such as win_rate=0.15..0.4.</source>
        <translation>win_rate=0.15..0.4 のように指標と昇順の範囲を指定してください。</translation>
    </message>
    <message>
        <source>%1 is %2, outside the band of %3 to %4.</source>
        <translation>%1は%2で、%3～%4の範囲外です。</translation>
    </message>
    <message>
        <source>%1 never came up, so it is not in its band.</source>
        <translation>%1は一度も発生しなかったため、範囲内にありません。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%区間</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>標本数</translation>
    </message>
    <message>
        <source>Highest seed</source>
        <translation>最大値のシード</translation>
    </message>
    <message>
        <source>Lowest seed</source>
        <translation>最小値のシード</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>ラン数: %1</translation>
    </message>
    <message>
        <source>These reports leave a gap: no seed between %1 and %2 is in them.</source>
        <translation>レポートに抜けがあります。%1と%2の間のシードが含まれていません。</translation>
    </message>
    <message>
        <source>Let a bot play one run a seed, and report on them all.</source>
        <translation>ボットにシードごとに1回ランをプレイさせ、全体を集計します。</translation>
    </message>
    <message>
        <source>Add up the JSON reports of separate seed ranges.</source>
        <translation>別々のシード範囲のJSONレポートを合算します。</translation>
    </message>
    <message>
        <source>Fights: %1</source>
        <translation>戦闘数: %1</translation>
    </message>
    <message>
        <source>Won: %1%</source>
        <translation>勝率: %1%</translation>
    </message>
    <message>
        <source>Stalemates: %1</source>
        <translation>膠着: %1</translation>
    </message>
    <message>
        <source>Mean HP lost: %1</source>
        <translation>平均HP損失: %1</translation>
    </message>
    <message>
        <source>Mean rounds: %1</source>
        <translation>平均ラウンド数: %1</translation>
    </message>
    <message>
        <source>Let a bot play one fight a seed.</source>
        <translation>ボットにシードごとに1回戦闘をプレイさせます。</translation>
    </message>
    <message>
        <source>%1 of %2 seeds</source>
        <translation>%1 / %2 シード</translation>
    </message>
    <message>
        <source>Give either --table or --level.</source>
        <translation>--table か --level のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>--map is for Tiled maps, not for tables.</source>
        <translation>--map はTiledマップ用です。テーブルには使えません。</translation>
    </message>
    <message>
        <source>--encoding is for tables, not for levels.</source>
        <translation>--encoding はテーブル用です。レベルには使えません。</translation>
    </message>
    <message>
        <source>Write a table as CSV, or a level as a Tiled map (.tmx, .tmj) or text (.txt).</source>
        <translation>テーブルをCSVに、またはレベルをTiledマップ（.tmx、.tmj）かテキスト（.txt）に書き出します。</translation>
    </message>
    <message>
        <source>The level or vault to write.</source>
        <translation>書き出すレベルまたは特別室。</translation>
    </message>
    <message>
        <source>Read a CSV table, a Tiled map or a text level into the project.</source>
        <translation>CSVテーブル、Tiledマップ、テキストレベルをプロジェクトに読み込みます。</translation>
    </message>
    <message>
        <source>The table&apos;s encoding, such as Shift_JIS. By default UTF-8.</source>
        <translation>テーブルの文字コード（例: Shift_JIS）。既定はUTF-8です。</translation>
    </message>
    <message>
        <source>The level to add or replace.</source>
        <translation>追加または置換するレベル。</translation>
    </message>
    <message>
        <source>What tiles become, such as dungeon:12=wall. WHAT is TILESET:ID, TILESET:FIRST..LAST, class:NAME, empty or other. TILE is wall, floor, door, chasm, start, stairs, key_a, lock_a and so on, keep or ignore. Repeatable.</source>
        <translation>タイルの変換先（例: dungeon:12=wall）。WHAT は TILESET:ID、TILESET:FIRST..LAST、class:NAME、empty、other のいずれかです。TILE は wall、floor、door、chasm、start、stairs、key_a、lock_a など、または keep、ignore です。複数回指定できます。</translation>
    </message>
    <message>
        <source>Change nothing; show the changed cells, or the level and its unmapped tiles.</source>
        <translation>何も変更せず、変更されるセル、またはレベルと未割り当てのタイルを表示します。</translation>
    </message>
    <message>
        <source>--%1 says how a run starts, so it needs --bot. A search of floors tries every depth; the condition can pick one, as in “depth == 2”.</source>
        <translation>--%1 はランの開始条件を指定するため、--bot が必要です。フロアの検索はすべての深度を試します。深度は「depth == 2」のように条件で絞り込めます。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード%1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Found: %1. Seeds searched: %2.</source>
        <translation>該当: %1件。検索したシード: %2。</translation>
    </message>
    <message>
        <source>Floors that could not be generated: %1, of which listed: %2.</source>
        <translation>生成できなかったフロア: %1（うち表示: %2）。</translation>
    </message>
    <message>
        <source>The condition, such as &quot;depth == 2 and enemy.rat &gt;= 3&quot;.</source>
        <translation>条件（例: &quot;depth == 2 and enemy.rat &gt;= 3&quot;）。</translation>
    </message>
    <message>
        <source>Stop at the first N that are found.</source>
        <translation>N件見つかった時点で終了します。</translation>
    </message>
    <message>
        <source>List the seeds whose floors or bot runs meet a condition.</source>
        <translation>フロアまたはボットのランが条件を満たすシードを一覧表示します。</translation>
    </message>
    <message>
        <source>Change a value of the project first, such as ice.spawn_chance=0.5. Repeatable.</source>
        <translation>先にプロジェクトの値を変更します（例: ice.spawn_chance=0.5）。複数回指定できます。</translation>
    </message>
    <message>
        <source>A number, or any text.</source>
        <translation>数値または任意のテキスト。</translation>
    </message>
    <message>
        <source>The seeds, both ends included. By default %1.</source>
        <translation>シードの範囲（両端を含む）。既定は%1です。</translation>
    </message>
    <message>
        <source>The depth. By default 1.</source>
        <translation>深度。既定は1です。</translation>
    </message>
    <message>
        <source>Who plays: %1. By default greedy.</source>
        <translation>プレイするボット: %1。既定は greedy です。</translation>
    </message>
    <message>
        <source>How many to use; by default one a core. Results never depend on it.</source>
        <translation>使用するスレッド数。既定はコアごとに1つです。結果には影響しません。</translation>
    </message>
    <message>
        <source>Print every event instead, as one JSON object a line.</source>
        <translation>代わりにすべてのイベントを、1行に1つのJSONオブジェクトで出力します。</translation>
    </message>
    <message>
        <source>Also write the figures to this file, for a spreadsheet.</source>
        <translation>指標を表計算ソフト用にこのファイルにも書き出します。</translation>
    </message>
    <message>
        <source>An enemy or encounter of a single fight. Repeatable, up to three enemies.</source>
        <translation>単独の戦闘の敵またはエンカウント。敵3体まで複数回指定できます。</translation>
    </message>
    <message>
        <source>The first battle&apos;s wave. By default the depth.</source>
        <translation>最初の戦闘の Wave。既定は深度と同じです。</translation>
    </message>
    <message>
        <source>The player&apos;s HP at the start. By default full.</source>
        <translation>開始時のプレイヤーのHP。既定は最大値です。</translation>
    </message>
    <message>
        <source>A cell of the board that starts iced. Repeatable.</source>
        <translation>開始時に凍っている盤のマス。複数回指定できます。</translation>
    </message>
    <message>
        <source>Start with these pages instead of the project&apos;s deck. Repeatable.</source>
        <translation>プロジェクトのデッキの代わりに、これらのページで開始します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Start with these items instead of the project&apos;s pack. Repeatable.</source>
        <translation>プロジェクトの持ち物の代わりに、これらのアイテムで開始します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Start with this weapon equipped; empty for none.</source>
        <translation>この武器を装備して開始します。空なら装備しません。</translation>
    </message>
    <message>
        <source>Start with this armour equipped; empty for none.</source>
        <translation>この防具を装備して開始します。空なら装備しません。</translation>
    </message>
    <message>
        <source>Add this unlock to the kit. Repeatable.</source>
        <translation>このアンロックを初期装備に加えます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Start in this level or vault, even if it cannot be finished.</source>
        <translation>クリアできない場合でも、このレベルまたは特別室で開始します。</translation>
    </message>
    <message>
        <source>Where in the level to start. By default on its start.</source>
        <translation>レベル内の開始位置。既定は開始地点です。</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1（%2,%3）</translation>
    </message>
    <message>
        <source>Walkable cells: %1. Reachable: %2.</source>
        <translation>歩行可能なマス: %1。到達可能: %2。</translation>
    </message>
    <message>
        <source>--at %1,%2: This is outside the level, which is %3 × %4.</source>
        <translation>--at %1,%2: レベル（%3 × %4）の外側です。</translation>
    </message>
    <message>
        <source>Cells visible from %1,%2: %3.</source>
        <translation>%1,%2から見えるマス: %3。</translation>
    </message>
    <message>
        <source>Print the floor of one seed and depth.</source>
        <translation>指定したシードと深度のフロアを出力します。</translation>
    </message>
    <message>
        <source>Also write a picture of the floor to this file.</source>
        <translation>フロアの画像をこのファイルにも書き出します。</translation>
    </message>
    <message>
        <source>Check that all of a text level can be reached, keys and locks included.</source>
        <translation>テキストレベルの全域に到達できるか、鍵と錠も含めて検査します。</translation>
    </message>
    <message>
        <source>Print what is seen from cells of a text level.</source>
        <translation>テキストレベルのマスから見える範囲を出力します。</translation>
    </message>
    <message>
        <source>How far sight reaches. By default 8.</source>
        <translation>視界の届く距離。既定は8です。</translation>
    </message>
    <message>
        <source>A cell to look from. Repeatable.</source>
        <translation>視点となるマス。複数回指定できます。</translation>
    </message>
    <message>
        <source>--map is for Tiled maps, and this is a text level.</source>
        <translation>--map はTiledマップ用ですが、これはテキストレベルです。</translation>
    </message>
    <message>
        <source>Unmapped: %1. Cells: %2. Objects: %3.</source>
        <translation>未割り当て: %1。マス: %2。オブジェクト: %3。</translation>
    </message>
    <message>
        <source>The level %1 is the same in %2, which is unchanged.</source>
        <translation>レベル%1は%2内のものと同じです。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>The level %1 can be imported. %2 is unchanged.</source>
        <translation>レベル%1はインポートできます。%2は変更していません。</translation>
    </message>
    <message>
        <source>Added the level %1 to %2.</source>
        <translation>レベル%1を%2に追加しました。</translation>
    </message>
    <message>
        <source>Replaced the level %1 in %2.</source>
        <translation>%2のレベル%1を置き換えました。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1を書き出しました。</translation>
    </message>
    <message>
        <source>Usage: frostline-cli COMMAND FILE [options]</source>
        <translation>使い方: frostline-cli COMMAND FILE [options]</translation>
    </message>
    <message>
        <source>frostline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>frostline-cli COMMAND --help でコマンドのオプションを一覧表示します。</translation>
    </message>
    <message>
        <source>Exit codes: 0 fine, 1 problems found, 2 bad usage or an unreadable file.</source>
        <translation>終了コード: 0 正常、1 問題あり、2 使い方の誤りまたはファイルの読み込み不可。</translation>
    </message>
    <message>
        <source>The files.</source>
        <translation>対象のファイル。</translation>
    </message>
    <message>
        <source>The file.</source>
        <translation>対象のファイル。</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>結果を1つのJSON値として出力します。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 が複数回指定されています。</translation>
    </message>
    <message>
        <source>%1 takes no file.</source>
        <translation>%1 にファイルは指定できません。</translation>
    </message>
    <message>
        <source>%1 needs a file: %2.</source>
        <translation>%1 にはファイルが必要です: %2。</translation>
    </message>
    <message>
        <source>%1 takes one file, so “%2” is one word too many.</source>
        <translation>%1 に指定するファイルは1つです。「%2」は余分です。</translation>
    </message>
    <message>
        <source>%1 takes two files, so “%2” is one word too many.</source>
        <translation>%1 に指定するファイルは2つです。「%2」は余分です。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>--enemy: “%1” is an encounter. Name one of its enemies.</source>
        <translation>--enemy: 「%1」はエンカウントです。その中の敵を1体指定してください。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 totals from %2 to %3, which --json lists.</source>
        <translation>合計値は%2～%3の%1通りです。--json で一覧表示できます。</translation>
    </message>
    <message>
        <source>Round %1, marker %2, seat %3, depth %4, wave %5</source>
        <translation>ラウンド%1、刻%2、座%3、深度%4、Wave %5</translation>
    </message>
    <message>
        <source>Intents in the row: %1</source>
        <translation>列の Intent 数: %1</translation>
    </message>
    <message>
        <source>%1: damage %2, %3 of draws, in %4 of rows</source>
        <translation>%1: ダメージ%2、抽選確率%3、列に含まれる確率%4</translation>
    </message>
    <message>
        <source>Crossings: %1. Mean damage: %2</source>
        <translation>跨ぎ: %1回。平均ダメージ: %2</translation>
    </message>
    <message>
        <source>The distributions are left out: the pool&apos;s different amounts times the row&apos;s possible totals come to %1, and the limit is %2.</source>
        <translation>分布は省略します。候補プールの値の種類数と Intent 列が取りうる合計値の数の積が%1で、上限は%2です。</translation>
    </message>
    <message>
        <source>Work out the exact odds of an enemy&apos;s row.</source>
        <translation>敵の Intent 列の正確な確率を計算します。</translation>
    </message>
    <message>
        <source>The enemy.</source>
        <translation>対象の敵。</translation>
    </message>
    <message>
        <source>The round, which sets the row&apos;s length. By default 1.</source>
        <translation>ラウンド。Intent 列の長さを決めます。既定は1です。</translation>
    </message>
    <message>
        <source>Where the marker stands. By default where it starts.</source>
        <translation>刻の位置。既定は開始位置です。</translation>
    </message>
    <message>
        <source>Where the enemy sits. By default its seat&apos;s position.</source>
        <translation>敵の位置。既定は座の位置です。</translation>
    </message>
    <message>
        <source>The wave. By default the depth.</source>
        <translation>Wave。既定は深度と同じです。</translation>
    </message>
    <message>
        <source>%1: warning: This was recorded on seed %2 with its own start options, which are not the ones given. The command “replay” uses the file&apos;s.</source>
        <translation>%1: 警告: これはシード%2と独自の開始オプションで記録されており、指定されたものとは異なります。「replay」コマンドはファイル内の設定を使います。</translation>
    </message>
    <message>
        <source>Give either --bot or --commands, not both.</source>
        <translation>--bot と --commands は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>--record: “%1” exists and is not a replay, so it is left alone.</source>
        <translation>--record: 「%1」は既に存在し、リプレイではないため、変更しません。</translation>
    </message>
    <message>
        <source>Play these commands, one JSON object a line, in place of a bot.</source>
        <translation>ボットの代わりに、これらのコマンド（1行に1つのJSONオブジェクト）を実行します。</translation>
    </message>
    <message>
        <source>Save the run as a replay, such as run.frostrun.</source>
        <translation>ランをリプレイとして保存します（例: run.frostrun）。</translation>
    </message>
    <message>
        <source>Play one run, by a bot or from a file of commands.</source>
        <translation>ボットまたはコマンドファイルでランを1回プレイします。</translation>
    </message>
    <message>
        <source>%1: The file exists already, and new never overwrites.</source>
        <translation>%1: ファイルは既に存在します。new は上書きしません。</translation>
    </message>
    <message>
        <source>Only the first %1 failed floors are listed.</source>
        <translation>生成に失敗したフロアは最初の%1件のみ表示しています。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Floors checked: %3, of which failed: %4.</source>
        <translation>エラー%1件、警告%2件。検査したフロアは%3件（うち失敗%4件）。</translation>
    </message>
    <message>
        <source>Rewrote %1.</source>
        <translation>%1を書き直しました。</translation>
    </message>
    <message>
        <source>%1 is not in canonical form.</source>
        <translation>%1は正規形式ではありません。</translation>
    </message>
    <message>
        <source>%1 is in canonical form.</source>
        <translation>%1は正規形式です。</translation>
    </message>
    <message>
        <source>Write the sample project to a new file.</source>
        <translation>サンプルプロジェクトを新しいファイルに書き出します。</translation>
    </message>
    <message>
        <source>Write the least project that plays instead.</source>
        <translation>代わりに、プレイできる最小限のプロジェクトを書き出します。</translation>
    </message>
    <message>
        <source>Validate, then generate and check every depth for each seed.</source>
        <translation>検証後、シードごとにすべての深度を生成して検査します。</translation>
    </message>
    <message>
        <source>Rewrite the file in canonical form, with any --set applied.</source>
        <translation>--set があれば適用し、ファイルを正規形式で書き直します。</translation>
    </message>
    <message>
        <source>Change nothing; exit with 1 if the file would change.</source>
        <translation>何も変更せず、ファイルが変わる場合は終了コード1を返します。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of a project file.</source>
        <translation>プロジェクトファイルのJSON Schemaを出力します。</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>after %1 commands (line %2)</source>
        <translation>コマンド%1件の実行後（%2行目）</translation>
    </message>
    <message>
        <source>The state first differs %1:</source>
        <translation>状態は%1に初めて食い違います:</translation>
    </message>
    <message>
        <source>%1: recorded %2, now %3</source>
        <translation>%1: 記録 %2、現在 %3</translation>
    </message>
    <message>
        <source>--json lists all %1 fields.</source>
        <translation>--json で全%1フィールドを一覧表示できます。</translation>
    </message>
    <message>
        <source>The events first differ %1:</source>
        <translation>イベントは%1に初めて食い違います:</translation>
    </message>
    <message>
        <source>Note after %1 commands: %2</source>
        <translation>コマンド%1件の実行後のメモ: %2</translation>
    </message>
    <message>
        <source>The events are the same throughout.</source>
        <translation>イベントは最後まで同じです。</translation>
    </message>
    <message>
        <source>It plays as recorded.</source>
        <translation>記録どおりに再生されます。</translation>
    </message>
    <message>
        <source>It plays as recorded only this far.</source>
        <translation>記録どおりに再生されるのはここまでです。</translation>
    </message>
    <message>
        <source>Try it on this project, and show the first differences.</source>
        <translation>このプロジェクトで試し、最初の相違点を表示します。</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>シード: %1</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>結果: %1</translation>
    </message>
    <message>
        <source>Killed by: %1</source>
        <translation>死因: %1</translation>
    </message>
    <message>
        <source>Depth: %1</source>
        <translation>深度: %1</translation>
    </message>
    <message>
        <source>HP: %1</source>
        <translation>HP: %1</translation>
    </message>
    <message>
        <source>Battles won: %1</source>
        <translation>戦闘勝利数: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>Commands: %1</source>
        <translation>コマンド数: %1</translation>
    </message>
    <message>
        <source>Hash: %1</source>
        <translation>ハッシュ: %1</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1: 新規</translation>
    </message>
    <message>
        <source>The table is the same in %1, which is unchanged.</source>
        <translation>テーブルは%1内のものと同じです。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>The table can be imported. %1 is unchanged.</source>
        <translation>テーブルはインポートできます。%1は変更していません。</translation>
    </message>
    <message>
        <source>Imported the table into %1.</source>
        <translation>テーブルを%1にインポートしました。</translation>
    </message>
    <message>
        <source>%1 takes three files, so “%2” is one word too many.</source>
        <translation>%1 に指定するファイルは3つです。「%2」は余分です。</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>2つに違いはありません。</translation>
    </message>
    <message>
        <source>Changes: %1. Renames: %2.</source>
        <translation>変更: %1件。IDの変更: %2件。</translation>
    </message>
    <message>
        <source>Conflict in %1: ours “%2”, theirs “%3”.</source>
        <translation>%1で競合: ours は「%2」、theirs は「%3」です。</translation>
    </message>
    <message>
        <source>Merged with no conflict.</source>
        <translation>競合なくマージしました。</translation>
    </message>
    <message>
        <source>Conflicts: %1. Open the project in Frostline to choose, or edit between the markers.</source>
        <translation>競合: %1件。Frostline でプロジェクトを開いて選ぶか、競合マーカーの間を編集してください。</translation>
    </message>
    <message>
        <source>git now merges the project with Frostline. Commit %1, and run git-setup once in every other clone.</source>
        <translation>git がこのプロジェクトを Frostline でマージするようになりました。%1 をコミットし、ほかのクローンでも git-setup を1回ずつ実行してください。</translation>
    </message>
    <message>
        <source>List what changed, by field, cell and entity.</source>
        <translation>変更点をフィールド、マス、エンティティごとに一覧表示します。</translation>
    </message>
    <message>
        <source>Merge two edits of BASE into OURS, as git&apos;s merge driver.</source>
        <translation>git のマージドライバーとして、BASE への2つの編集を OURS にマージします。</translation>
    </message>
    <message>
        <source>Make the project&apos;s git repository use merge-project.</source>
        <translation>プロジェクトの git リポジトリで merge-project を使うように設定します。</translation>
    </message>
    <message>
        <source>--record needs another file than --commands.</source>
        <translation>--record には --commands とは別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>A bot can ignore: %1.</source>
        <translation>ボットが無視できるもの: %1。</translation>
    </message>
    <message>
        <source>This must be a number from 0 to 1, such as 0.8.</source>
        <translation>0.8のように、0から1までの数を指定してください。</translation>
    </message>
    <message>
        <source>Every version starts from the arrivals of the first, so a change to the player’s own kit or HP does not show.</source>
        <translation>どのバージョンも最初のバージョンの到着状態から始まるため、プレイヤー自身の初期装備やHPの変更は結果に表れません。</translation>
    </message>
    <message>
        <source>“find --bot B --where stalled” lists their seeds.</source>
        <translation>そのシードは「find --bot B --where stalled」で一覧できます。</translation>
    </message>
    <message>
        <source>Figures that differ by more than noise, allowing for their number: %1 of %2.</source>
        <translation>指標の数を考慮しても誤差を超える差がある指標: %2個中%1個。</translation>
    </message>
    <message>
        <source>Search this bot&apos;s runs instead of floors: %1.</source>
        <translation>フロアの代わりに、このボットのランを検索します: %1。</translation>
    </message>
    <message>
        <source>The share of its moves in battle that the bot thinks about, from 0 to 1. The rest are random. By default 1.</source>
        <translation>戦闘でボットが考えて指す手の割合（0から1）。残りはランダムです。既定は1です。</translation>
    </message>
    <message>
        <source>Make the bot blind to one of: %1. Repeatable.</source>
        <translation>ボットに次のいずれかを無視させます: %1。複数回指定できます。</translation>
    </message>
    <message>
        <source>Start each seed with the kit, HP, wave and ice with which the bot really arrives at the depth.</source>
        <translation>各シードを、ボットがその深度に実際に到着したときの装備、HP、Wave、氷で始めます。</translation>
    </message>
    <message>
        <source>The first enemy&apos;s HP in a single fight. By default full.</source>
        <translation>単独の戦闘での最初の敵の HP。既定は満タン。</translation>
    </message>
    <message>
        <source>Start with this value of a counter. Repeatable.</source>
        <translation>カウンターをこの値で始める。複数回指定できる。</translation>
    </message>
    <message>
        <source>Offer this choice as the run begins.</source>
        <translation>ランの開始時にこの選択を提示する。</translation>
    </message>
    <message>
        <source>The enemy&apos;s HP. By default full.</source>
        <translation>敵の HP。既定は満タン。</translation>
    </message>
    <message>
        <source>This must be an id, or ID=COUNT with a count from 0 to %1.</source>
        <translation>ID、または ID=個数（0 から %1）で指定してください。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のどれか: %1。</translation>
    </message>
    <message>
        <source>Only coverage and goals count this figure.</source>
        <translation>この指標を数えるのは coverage と goals だけです。</translation>
    </message>
    <message>
        <source>Only this goal. Repeatable.</source>
        <translation>この目標だけを対象にします。複数指定できます。</translation>
    </message>
    <message>
        <source>--expect is only for the reports of simulate.</source>
        <translation>--expect は simulate のレポートにだけ使えます。</translation>
    </message>
    <message>
        <source>Let no row stop early, so that merge can add up the JSON of several ranges.</source>
        <translation>どの行も途中で打ち切りません。複数の範囲の JSON を merge で合算できるようになります。</translation>
    </message>
    <message>
        <source>The figure to measure by, such as survival.5. By default win_rate.</source>
        <translation>測る指標です (例: survival.5)。既定は win_rate です。</translation>
    </message>
    <message>
        <source>This must be one of: %1.</source>
        <translation>次のいずれかを指定してください: %1。</translation>
    </message>
    <message>
        <source>blame needs two files, or one file with --revision or --set.</source>
        <translation>blame にはファイルを2つ、またはファイル1つと --revision か --set を指定してください。</translation>
    </message>
    <message>
        <source>The project has no goals.</source>
        <translation>プロジェクトに目標がありません。</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>スキップしました: %1</translation>
    </message>
    <message>
        <source>There is no run that could be read.</source>
        <translation>読み込めるランがありません。</translation>
    </message>
    <message>
        <source>--%1 is for a bot&apos;s runs, not for recorded ones.</source>
        <translation>--%1 はボットのラン用です。記録済みのランには使えません。</translation>
    </message>
    <message>
        <source>What to rank: pages, items, enemies, systems or matchups.</source>
        <translation>順位を付ける対象: pages、items、enemies、systems、matchups のいずれかです。</translation>
    </message>
    <message>
        <source>Only this one. Repeatable.</source>
        <translation>これだけを対象にします。複数指定できます。</translation>
    </message>
    <message>
        <source>Of pages and items: measure having none, not one more.</source>
        <translation>ページとアイテムで、1つ増やす代わりに、まったくない場合を測ります。</translation>
    </message>
    <message>
        <source>Take the earlier version of the one file from this git revision.</source>
        <translation>ファイルの変更前の版を、この git リビジョンから取ります。</translation>
    </message>
    <message>
        <source>Change a value in the later version only. Repeatable.</source>
        <translation>変更後の版だけ値を変更します。複数指定できます。</translation>
    </message>
    <message>
        <source>Rank pages, items or enemies by what they do to a figure.</source>
        <translation>ページ、アイテム、敵を、指標への影響で順位付けします。</translation>
    </message>
    <message>
        <source>Say which changes between two versions moved a figure.</source>
        <translation>2つの版の間のどの変更が指標を動かしたかを示します。</translation>
    </message>
    <message>
        <source>Check the project&apos;s goals.</source>
        <translation>プロジェクトの目標を確認します。</translation>
    </message>
    <message>
        <source>List the content that a bot, or recorded runs, never exercised.</source>
        <translation>ボットや記録済みのランで一度も使われなかったコンテンツを一覧にします。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Reverting it</source>
        <translation>取り消すと</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Only together: %1</source>
        <translation>組み合わせたときだけ: %1</translation>
    </message>
    <message>
        <source>Some rows cannot be played: %1</source>
        <translation>プレイできない行があります: %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>許容範囲</translation>
    </message>
    <message>
        <source>Runs: %1. Never exercised: %2 of %3 parts of the content.</source>
        <translation>ラン数: %1。一度も使われなかった部分: %3件中%2件。</translation>
    </message>
    <message>
        <source>See seed %1.</source>
        <translation>シード%1を参照してください。</translation>
    </message>
    <message>
        <source>tune takes one --field, unless it has --goals.</source>
        <translation>--goals なしの tune に指定できる --field は1つです。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>No field changes.</source>
        <translation>変更するフィールドはありません。</translation>
    </message>
    <message>
        <source>To keep it, run “format” with: %1</source>
        <translation>保存するには、次を付けて「format」を実行してください: %1</translation>
    </message>
    <message>
        <source>--%1 does not go with --goals: each goal has its own band, bot and start.</source>
        <translation>--%1 は --goals と併用できません。許容範囲、ボット、開始条件は目標ごとに決まっています。</translation>
    </message>
    <message>
        <source>The number to change, by default over its whole range. Repeatable with --goals.</source>
        <translation>変更する数値です。既定では範囲全体を探します。--goals と一緒なら複数指定できます。</translation>
    </message>
    <message>
        <source>Find the least change to the fields that meets the project&apos;s goals.</source>
        <translation>プロジェクトの目標を満たす、フィールドの最小の変更を探します。</translation>
    </message>
    <message>
        <source>--without is for pages and items.</source>
        <translation>--without はページとアイテム用です。</translation>
    </message>
    <message>
        <source>This must name a commit, such as HEAD~1.</source>
        <translation>HEAD~1 のようにコミットを指定してください。</translation>
    </message>
    <message>
        <source>There is no run that could be counted.</source>
        <translation>数えられるランがありません。</translation>
    </message>
    <message>
        <source>Give the figures of recorded runs.</source>
        <translation>記録済みのランの指標を示します。</translation>
    </message>
    <message>
        <source>Count runs with cheats too.</source>
        <translation>チートを使ったランも数えます。</translation>
    </message>
    <message>
        <source>--%1 does not go with --replay.</source>
        <translation>--%1 は --replay と併用できません。</translation>
    </message>
    <message>
        <source>The replay goes the same on both versions.</source>
        <translation>リプレイはどちらの版でも同じように進みます。</translation>
    </message>
    <message>
        <source>These changes are enough to make the replay go differently:</source>
        <translation>次の変更だけで、リプレイの進み方が変わります:</translation>
    </message>
    <message>
        <source>Find the changes that make this replay go differently, in place of a figure.</source>
        <translation>指標の代わりに、このリプレイの進み方を変える変更を探します。</translation>
    </message>
    <message>
        <source>OUT must be another file, or the rest of the replay would be lost.</source>
        <translation>リプレイの残りが失われるため、OUT には別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Wrote %5. Commands: %1 of %2. Bytes of its project: %3 of %4.</source>
        <translation>%5 を書き出しました。コマンド: %2個中%1個。プロジェクト: %4バイト中%3バイト。</translation>
    </message>
    <message>
        <source>The replay has no commands.</source>
        <translation>リプレイにコマンドがありません。</translation>
    </message>
    <message>
        <source>Write part of a replay, starting from its exact state.</source>
        <translation>リプレイの一部を、その時点の正確な状態から書き出します。</translation>
    </message>
    <message>
        <source>The first command to keep, counted from 0.</source>
        <translation>残す最初のコマンドです (0から数えます)。</translation>
    </message>
    <message>
        <source>The last command to keep. By default the last of all.</source>
        <translation>残す最後のコマンドです。既定では最後までです。</translation>
    </message>
    <message>
        <source>Write a small replay and project in which a condition still comes to hold.</source>
        <translation>条件がなお成立する、小さなリプレイとプロジェクトを書き出します。</translation>
    </message>
    <message>
        <source>The condition, such as killed_by.wolf.</source>
        <translation>条件です (例: killed_by.wolf)。</translation>
    </message>
    <message>
        <source>--until does not go with --project, --set or --events.</source>
        <translation>--until は --project、--set、--events と併用できません。</translation>
    </message>
    <message>
        <source>It first holds %1, which is command %2 for “cut”.</source>
        <translation>最初に成立するのは%1です。「cut」ではコマンド%2に当たります。</translation>
    </message>
    <message>
        <source>The condition never holds in this replay.</source>
        <translation>このリプレイでは、条件は一度も成立しません。</translation>
    </message>
    <message>
        <source>Verify replays, or try them on another project.</source>
        <translation>リプレイを検証するか、別のプロジェクトで試します。</translation>
    </message>
    <message>
        <source>Find the first command after which this condition holds.</source>
        <translation>この条件が初めて成立するコマンドを探します。</translation>
    </message>
    <message>
        <source>Also write the results to this file, as JUnit XML.</source>
        <translation>結果を JUnit XML としてこのファイルにも書き出します。</translation>
    </message>
    <message>
        <source>Record again those that differ, if all their commands are still accepted.</source>
        <translation>異なるもののうち、すべてのコマンドがなお受理されるものを記録し直します。</translation>
    </message>
    <message>
        <source>There are no replays there.</source>
        <translation>そこにリプレイはありません。</translation>
    </message>
    <message>
        <source>--events and --until are for one replay alone.</source>
        <translation>--events と --until は、リプレイ1つだけのときに使えます。</translation>
    </message>
    <message>
        <source>Version %1, %2, as in %3. Unfinished runs, which count as not won: %4.</source>
        <translation>バージョン %1、%2（例: %3）。未完了のラン（勝利に数えません）: %4。</translation>
    </message>
    <message>
        <source>Leave out unfinished runs.</source>
        <translation>未完了のランを除きます。</translation>
    </message>
    <message>
        <source>A replay can have at most %1 expectations.</source>
        <translation>リプレイの期待条件は %1 個までです。</translation>
    </message>
    <message>
        <source>It has no expectations.</source>
        <translation>期待条件はありません。</translation>
    </message>
    <message>
        <source>List or change a replay&apos;s expectations, which are checked in place of its hashes.</source>
        <translation>リプレイの期待条件を表示・変更します。期待条件はハッシュの代わりに検査されます。</translation>
    </message>
    <message>
        <source>Add a condition that must come to hold. Repeatable.</source>
        <translation>いつか成り立つべき条件を加えます。複数指定できます。</translation>
    </message>
    <message>
        <source>Add a condition that must never hold. Repeatable.</source>
        <translation>成り立ってはならない条件を加えます。複数指定できます。</translation>
    </message>
    <message>
        <source>First remove those that it has.</source>
        <translation>先に、今ある期待条件を消します。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>The project has no such figure.</source>
        <translation>プロジェクトにその指標はありません。</translation>
    </message>
    <message>
        <source>The project has no level “%1”.</source>
        <translation>プロジェクトにレベル「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no command “%1”; --help lists them.</source>
        <translation>コマンド「%1」はありません。--help で一覧表示できます。</translation>
    </message>
    <message>
        <source>%2 has no option %1.</source>
        <translation>%2 にオプション %1 はありません。</translation>
    </message>
    <message>
        <source>This field is not a number.</source>
        <translation>このフィールドは数値ではありません。</translation>
    </message>
    <message>
        <source>This field has no effect on play.</source>
        <translation>このフィールドはプレイに影響しません。</translation>
    </message>
    <message>
        <source>The project does not have this field.</source>
        <translation>プロジェクトにこのフィールドはありません。</translation>
    </message>
    <message>
        <source>This curve changes with depth, so name one of its points, such as %1.</source>
        <translation>このカーブは深度によって変わるため、%1 のように点を1つ指定してください。</translation>
    </message>
    <message>
        <source>%1 is outside the field’s range, %2 to %3.</source>
        <translation>%1はフィールドの範囲（%2～%3）外です。</translation>
    </message>
    <message>
        <source>There is no figure “%1”.</source>
        <translation>指標「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” needs a depth or wave after it, as in %1.3.</source>
        <translation>「%1」の後には、%1.3 のように深度か Wave が必要です。</translation>
    </message>
    <message>
        <source>“%1” needs an id after it, as in %1.ID.</source>
        <translation>「%1」の後には、%1.ID のようにIDが必要です。</translation>
    </message>
    <message>
        <source>“%1” takes nothing after it.</source>
        <translation>「%1」の後には何も指定できません。</translation>
    </message>
    <message>
        <source>The share of runs, or of single fights, that were won.</source>
        <translation>ラン（または単独の戦闘）のうち、勝利した割合です。</translation>
    </message>
    <message>
        <source>The depth at which a run ended.</source>
        <translation>ランが終了した深度です。</translation>
    </message>
    <message>
        <source>The score at the end of a run.</source>
        <translation>ラン終了時のスコアです。</translation>
    </message>
    <message>
        <source>The battles fought in a run.</source>
        <translation>1回のランで行った戦闘の数です。</translation>
    </message>
    <message>
        <source>HP at the start of a battle less HP at its end.</source>
        <translation>戦闘開始時のHPから終了時のHPを引いた値です。</translation>
    </message>
    <message>
        <source>The rounds that a battle lasted.</source>
        <translation>1回の戦闘にかかったラウンド数です。</translation>
    </message>
    <message>
        <source>The times that ice landed on the board in a battle.</source>
        <translation>1回の戦闘で盤に氷が発生した回数です。</translation>
    </message>
    <message>
        <source>The cells that were cleared of ice in a battle.</source>
        <translation>1回の戦闘で氷が取り除かれたマスの数です。</translation>
    </message>
    <message>
        <source>The share of runs in which a battle ran out of rounds.</source>
        <translation>戦闘がラウンド上限に達したランの割合です。</translation>
    </message>
    <message>
        <source>The share of runs in which the bot ran out of commands.</source>
        <translation>ボットがコマンド上限に達したランの割合です。</translation>
    </message>
    <message>
        <source>The share of seeds that met a floor which cannot be generated. No other figure counts them.</source>
        <translation>生成できないフロアに遭遇したシードの割合です。これらは他の指標には含まれません。</translation>
    </message>
    <message>
        <source>The share of all runs that left the depth alive.</source>
        <translation>全ランのうち、その深度を生きて突破した割合です。</translation>
    </message>
    <message>
        <source>The share of all runs that died at the depth.</source>
        <translation>全ランのうち、その深度で死亡した割合です。</translation>
    </message>
    <message>
        <source>HP on arriving at the depth.</source>
        <translation>その深度に到着したときのHPです。</translation>
    </message>
    <message>
        <source>Food on arriving at the depth.</source>
        <translation>その深度に到着したときの食料です。</translation>
    </message>
    <message>
        <source>The share of deaths in which it struck the last blow.</source>
        <translation>死亡のうち、これがとどめを刺した割合です。</translation>
    </message>
    <message>
        <source>The HP that one such enemy took, by its hits and the statuses it gave, before any healing.</source>
        <translation>この敵1体が、攻撃と付与した状態で奪ったHP（回復前）です。</translation>
    </message>
    <message>
        <source>The share of those fought that killed the player, by a hit or a status.</source>
        <translation>戦ったこの敵のうち、攻撃や状態でプレイヤーを倒した割合です。</translation>
    </message>
    <message>
        <source>The rounds of a battle in which it fought.</source>
        <translation>この敵が参加した戦闘のラウンド数です。</translation>
    </message>
    <message>
        <source>The share of the times it was drawn that it was played.</source>
        <translation>引いた回数のうち、使用した割合です。</translation>
    </message>
    <message>
        <source>The times it was played in a run.</source>
        <translation>1回のランで使用した回数です。</translation>
    </message>
    <message>
        <source>The share of those carried that were used up; for equipment, of the runs that had it, those that wore it.</source>
        <translation>所持した数のうち、消費した割合です。装備品の場合は、所持したランのうち装備した割合です。</translation>
    </message>
    <message>
        <source>How many were picked up in a run.</source>
        <translation>1回のランで拾った数です。</translation>
    </message>
    <message>
        <source>The iced cells at the start of a round of that wave.</source>
        <translation>その Wave のラウンド開始時に凍っているマスの数です。</translation>
    </message>
    <message>
        <source>HP at the start of that wave’s battle less HP at its end.</source>
        <translation>その Wave の戦闘開始時のHPから終了時のHPを引いた値です。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Depth reached</source>
        <translation>到達深度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Battles a run</source>
        <translation>戦闘数/ラン</translation>
    </message>
    <message>
        <source>HP lost a battle</source>
        <translation>HP損失/戦闘</translation>
    </message>
    <message>
        <source>Rounds a battle</source>
        <translation>ラウンド数/戦闘</translation>
    </message>
    <message>
        <source>Ice spawned a battle</source>
        <translation>氷の発生数/戦闘</translation>
    </message>
    <message>
        <source>Ice melted a battle</source>
        <translation>溶けた氷/戦闘</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>膠着率</translation>
    </message>
    <message>
        <source>Stalled runs</source>
        <translation>停滞率</translation>
    </message>
    <message>
        <source>Failed floors</source>
        <translation>フロア生成失敗率</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存率</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡率</translation>
    </message>
    <message>
        <source>HP on arrival</source>
        <translation>到着時のHP</translation>
    </message>
    <message>
        <source>Food on arrival</source>
        <translation>到着時の食料</translation>
    </message>
    <message>
        <source>Cause of death</source>
        <translation>死因</translation>
    </message>
    <message>
        <source>Cost before healing</source>
        <translation>回復前の被害</translation>
    </message>
    <message>
        <source>Kill rate</source>
        <translation>致死率</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Page use</source>
        <translation>ページ使用率</translation>
    </message>
    <message>
        <source>Plays a run</source>
        <translation>使用回数/ラン</translation>
    </message>
    <message>
        <source>Item use</source>
        <translation>アイテム使用率</translation>
    </message>
    <message>
        <source>Finds a run</source>
        <translation>入手数/ラン</translation>
    </message>
    <message>
        <source>Ice on the board</source>
        <translation>盤上の氷</translation>
    </message>
    <message>
        <source>HP lost</source>
        <translation>HP損失</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>誤差の範囲内</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>上昇</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>低下</translation>
    </message>
    <message>
        <source>not in both</source>
        <translation>両方にはなし</translation>
    </message>
    <message>
        <source>The target is reached, and confirmed on fresh seeds.</source>
        <translation>目標に到達し、新しいシードでも確認できました。</translation>
    </message>
    <message>
        <source>The target cannot be reached: the figure jumps over it between two neighbouring values.</source>
        <translation>目標に到達できません。隣り合う2つの値の間で、指標が目標を飛び越えます。</translation>
    </message>
    <message>
        <source>The target cannot be reached: no value tried, out to both ends of the range, gets there.</source>
        <translation>目標に到達できません。範囲の両端まで試しましたが、どの値でも届きません。</translation>
    </message>
    <message>
        <source>The target cannot be reached: no value that was tried gives this figure.</source>
        <translation>目標に到達できません。試したどの値でも、この指標が得られません。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>貪欲</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>プランナー</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Open area</source>
        <translation>空間の広さ</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>経路長</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>脅威度</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Chasm cells</source>
        <translation>裂け目のマス</translation>
    </message>
    <message>
        <source>Vaults</source>
        <translation>特別室</translation>
    </message>
    <message>
        <source>Carved cells</source>
        <translation>掘削したマス</translation>
    </message>
    <message>
        <source>the floor&apos;s depth</source>
        <translation>フロアの深度</translation>
    </message>
    <message>
        <source>cells that are neither wall nor chasm</source>
        <translation>壁でも裂け目でもないマスの数</translation>
    </message>
    <message>
        <source>fewest steps to the stairs, fetching keys</source>
        <translation>鍵の回収を含む、階段までの最短歩数</translation>
    </message>
    <message>
        <source>obstacles that can be walked right round</source>
        <translation>周囲を一周できる障害物の数</translation>
    </message>
    <message>
        <source>cells with only one way out</source>
        <translation>出口が1つしかないマスの数</translation>
    </message>
    <message>
        <source>the HP of all monsters together</source>
        <translation>全モンスターのHPの合計</translation>
    </message>
    <message>
        <source>monsters of every kind</source>
        <translation>全種類のモンスターの数</translation>
    </message>
    <message>
        <source>items lying about; a pile counts once</source>
        <translation>落ちているアイテムの数（1山は1つと数える）</translation>
    </message>
    <message>
        <source>cells that are doors</source>
        <translation>扉のマスの数</translation>
    </message>
    <message>
        <source>cells that are locks</source>
        <translation>錠のマスの数</translation>
    </message>
    <message>
        <source>cells that are chasm</source>
        <translation>裂け目のマスの数</translation>
    </message>
    <message>
        <source>vaults of every kind</source>
        <translation>全種類の特別室の数</translation>
    </message>
    <message>
        <source>cells carved to connect the floor</source>
        <translation>フロアをつなぐために掘削したマスの数</translation>
    </message>
    <message>
        <source>the run was won</source>
        <translation>ランに勝利した</translation>
    </message>
    <message>
        <source>the player died, of any cause</source>
        <translation>プレイヤーが死亡した（死因を問わない）</translation>
    </message>
    <message>
        <source>the player died of hunger</source>
        <translation>プレイヤーが餓死した</translation>
    </message>
    <message>
        <source>a battle ran out of rounds</source>
        <translation>戦闘がラウンド上限に達した</translation>
    </message>
    <message>
        <source>the bot ran out of commands</source>
        <translation>ボットがコマンド上限に達した</translation>
    </message>
    <message>
        <source>the depth at the end</source>
        <translation>終了時の深度</translation>
    </message>
    <message>
        <source>the wave of the final battle, or of the next</source>
        <translation>最後の戦闘、または次の戦闘の Wave</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>終了時のHP</translation>
    </message>
    <message>
        <source>the player&apos;s full HP</source>
        <translation>プレイヤーの最大HP</translation>
    </message>
    <message>
        <source>the least HP after any command</source>
        <translation>各コマンド後のHPの最小値</translation>
    </message>
    <message>
        <source>food at the end</source>
        <translation>終了時の食料</translation>
    </message>
    <message>
        <source>iced cells at the end</source>
        <translation>終了時に凍っているマスの数</translation>
    </message>
    <message>
        <source>the most iced cells after any command</source>
        <translation>各コマンド後に凍っているマスの最大数</translation>
    </message>
    <message>
        <source>battles won</source>
        <translation>勝利した戦闘の数</translation>
    </message>
    <message>
        <source>the rounds of the longest battle</source>
        <translation>最も長い戦闘のラウンド数</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>commands played</source>
        <translation>実行したコマンドの数</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>Bot runs</source>
        <translation>ボットのラン</translation>
    </message>
    <message>
        <source>the floor is in this zone</source>
        <translation>フロアがこのゾーンにある</translation>
    </message>
    <message>
        <source>the floor is this authored level</source>
        <translation>フロアがこの手作りレベルである</translation>
    </message>
    <message>
        <source>how many of this vault</source>
        <translation>この特別室の数</translation>
    </message>
    <message>
        <source>how many of this enemy</source>
        <translation>この敵の数</translation>
    </message>
    <message>
        <source>how many piles of this item</source>
        <translation>このアイテムの山の数</translation>
    </message>
    <message>
        <source>this enemy killed the player</source>
        <translation>この敵がプレイヤーを倒した</translation>
    </message>
    <message>
        <source>this status killed the player</source>
        <translation>この状態でプレイヤーが死亡した</translation>
    </message>
    <message>
        <source>how many of this enemy were battled</source>
        <translation>この敵と戦闘した数</translation>
    </message>
    <message>
        <source>how many of this enemy died</source>
        <translation>この敵が死亡した数</translation>
    </message>
    <message>
        <source>how often this page was played</source>
        <translation>このページを使用した回数</translation>
    </message>
    <message>
        <source>how many of this item were used up</source>
        <translation>このアイテムを消費した数</translation>
    </message>
    <message>
        <source>how many of this item were held at the end</source>
        <translation>このアイテムの終了時の所持数</translation>
    </message>
    <message>
        <source>The condition is empty.</source>
        <translation>条件が空です。</translation>
    </message>
    <message>
        <source>A condition may have %2 characters, and this has %1.</source>
        <translation>条件は%2文字までですが、%1文字あります。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>「%1」はここには書けません。</translation>
    </message>
    <message>
        <source>There is no name “%1”.</source>
        <translation>「%1」という名前はありません。</translation>
    </message>
    <message>
        <source>“%1” names nothing in this project.</source>
        <translation>「%1」に該当するものはこのプロジェクトにありません。</translation>
    </message>
    <message>
        <source>“%1” is about a floor, and this is a search of bot runs. Search floors to use it.</source>
        <translation>「%1」はフロア用ですが、これはボットのランの検索です。使うにはフロアを検索してください。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Fed</source>
        <translation>満腹</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Starving</source>
        <translation>飢餓</translation>
    </message>
    <message>
        <source>Reveal the floor</source>
        <translation>フロア全体を表示</translation>
    </message>
    <message>
        <source>Heal and feed</source>
        <translation>HPと食料を回復</translation>
    </message>
    <message>
        <source>Go to depth</source>
        <translation>指定深度へ移動</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出現させる</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>ランは終了しています。</translation>
    </message>
    <message>
        <source>That cannot be done in battle.</source>
        <translation>戦闘中はできません。</translation>
    </message>
    <message>
        <source>That can be done only in battle.</source>
        <translation>戦闘中にしかできません。</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>道がふさがっています。</translation>
    </message>
    <message>
        <source>It is locked, and you do not have its key.</source>
        <translation>錠がかかっていますが、合う鍵を持っていません。</translation>
    </message>
    <message>
        <source>There are no stairs here.</source>
        <translation>ここに階段はありません。</translation>
    </message>
    <message>
        <source>The next floor could not be generated.</source>
        <translation>次のフロアを生成できませんでした。</translation>
    </message>
    <message>
        <source>This round has had all the commands it allows. End it.</source>
        <translation>このラウンドのコマンド数が上限に達しました。ラウンドを終了してください。</translation>
    </message>
    <message>
        <source>There is no such target.</source>
        <translation>その対象は存在しません。</translation>
    </message>
    <message>
        <source>That page is not in your hand.</source>
        <translation>そのページは手札にありません。</translation>
    </message>
    <message>
        <source>You do not have enough ink.</source>
        <translation>インクが足りません。</translation>
    </message>
    <message>
        <source>You have no swaps left this round.</source>
        <translation>このラウンドではもう入れ替えできません。</translation>
    </message>
    <message>
        <source>Only gems that are side by side can be swapped.</source>
        <translation>入れ替えられるのは隣り合うジェムだけです。</translation>
    </message>
    <message>
        <source>An iced gem cannot be swapped. Match beside it to melt it.</source>
        <translation>凍ったジェムは入れ替えられません。隣でマッチさせて溶かしてください。</translation>
    </message>
    <message>
        <source>That swap makes no line of three.</source>
        <translation>その入れ替えでは3個並びません。</translation>
    </message>
    <message>
        <source>The stairs are barred while the boss lives.</source>
        <translation>ボスが生きている間、階段は封鎖されています。</translation>
    </message>
    <message>
        <source>You do not have that item.</source>
        <translation>そのアイテムを持っていません。</translation>
    </message>
    <message>
        <source>That target is out of range.</source>
        <translation>その対象は射程外です。</translation>
    </message>
    <message>
        <source>Your deck can hold no more pages.</source>
        <translation>デッキにこれ以上ページを入れられません。</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>ここにはそのための空きがありません。</translation>
    </message>
    <message>
        <source>That is not in the design, or has errors.</source>
        <translation>デザインに存在しないか、エラーがあります。</translation>
    </message>
    <message>
        <source>This is not a copied entity, which is JSON whose “format” is “%1”.</source>
        <translation>これはコピーされたエンティティ（「format」が「%1」のJSON）ではありません。</translation>
    </message>
    <message>
        <source>It must list the keys that lead to an entity in this text, such as [&quot;enemies&quot;, &quot;rat&quot;].</source>
        <translation>[&quot;enemies&quot;, &quot;rat&quot;] のように、このテキスト内のエンティティに至るキーを列挙してください。</translation>
    </message>
    <message>
        <source>“%1” was part of something else. Paste an Intent into an enemy&apos;s pool, and a trait into a table of traits.</source>
        <translation>「%1」は別の要素の一部でした。Intent は敵の候補プールに、特性は特性のテーブルに貼り付けてください。</translation>
    </message>
    <message>
        <source>The table would have more than %1 entries.</source>
        <translation>テーブルの項目数が%1を超えてしまいます。</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>コモン</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>アンコモン</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>レア</translation>
    </message>
    <message>
        <source>At battle start</source>
        <translation>戦闘開始時</translation>
    </message>
    <message>
        <source>At round start</source>
        <translation>ラウンド開始時</translation>
    </message>
    <message>
        <source>On a crossing</source>
        <translation>跨ぎ時</translation>
    </message>
    <message>
        <source>When damaged</source>
        <translation>被ダメージ時</translation>
    </message>
    <message>
        <source>On death</source>
        <translation>死亡時</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Its chance is its share of the table&apos;s weights at that depth. 0 never comes up.</source>
        <translation>その深度でのテーブルの重みの合計に占める割合が確率になります。0なら出現しません。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Effects with a trigger.</source>
        <translation>トリガー付きの作用です。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>When it runs. Only “When damaged” and “On death” happen outside battle too.</source>
        <translation>発動するタイミングです。「被ダメージ時」と「死亡時」だけは戦闘外でも発動します。</translation>
    </message>
    <message>
        <source>What it does; “foe” is whoever set it off. These effects set off no further traits.</source>
        <translation>実行する内容です。「foe」は発動のきっかけとなった相手です。この作用でさらに特性が発動することはありません。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃力</translation>
    </message>
    <message>
        <source>Added to attack, which never falls below 0.</source>
        <translation>攻撃力に加算されます。攻撃力は0未満にはなりません。</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御力</translation>
    </message>
    <message>
        <source>Added to defence, which never falls below 0.</source>
        <translation>防御力に加算されます。防御力は0未満にはなりません。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Added to speed, which stays within 10 to 400. 50 is haste.</source>
        <translation>速さに加算されます。速さは10～400に収まります。50で加速に相当します。</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What players see. Without one, they see the id.</source>
        <translation>プレイヤーに表示される名前です。未設定ならIDが表示されます。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Shown to players who look closer.</source>
        <translation>プレイヤーが詳しく調べたときに表示されます。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>A built-in sprite, one character, or an embedded PNG. Empty chooses for you.</source>
        <translation>組み込みスプライト、1文字、埋め込みPNGのいずれかです。空なら自動で選ばれます。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Tints the look.</source>
        <translation>外見に色を付けます。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>For your team. Players never see them.</source>
        <translation>チーム用です。プレイヤーには表示されません。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Words to filter lists by.</source>
        <translation>一覧の絞り込みに使う語です。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Your studio&apos;s own data, as a JSON object. Play ignores it.</source>
        <translation>スタジオ独自のデータ（JSONオブジェクト）です。プレイには影響しません。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>レア度</translation>
    </message>
    <message>
        <source>Its weight in every table is multiplied by its tier&apos;s, which the Rules screen sets by depth.</source>
        <translation>すべてのテーブルで、重みにレア度ごとの重みが掛けられます。レア度の重みはルール画面で深度別に設定します。</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Hit points at the start, and the most that healing restores.</source>
        <translation>開始時のHPで、回復の上限でもあります。</translation>
    </message>
    <message>
        <source>The damage of a bump, and “attack” in effects.</source>
        <translation>体当たりのダメージで、作用の「attack」の値でもあります。</translation>
    </message>
    <message>
        <source>Taken off all damage. A bump still deals 1.</source>
        <translation>すべてのダメージから差し引かれます。ただし体当たりは最低1ダメージを与えます。</translation>
    </message>
    <message>
        <source>Energy gained each tick in the dungeon; an action costs 100. It plays no part in battles.</source>
        <translation>ダンジョンでティックごとに得るエネルギーです。1回の行動で100消費します。戦闘には影響しません。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定型</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡回型</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>追走型</translation>
    </message>
    <message>
        <source>Evader</source>
        <translation>回避型</translation>
    </message>
    <message>
        <source>Skirmisher</source>
        <translation>遊撃型</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重撃型</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>連撃型</translation>
    </message>
    <message>
        <source>Warding</source>
        <translation>防護型</translation>
    </message>
    <message>
        <source>Corrosive</source>
        <translation>腐食型</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>抽選順</translation>
    </message>
    <message>
        <source>Heavy first</source>
        <translation>重い順</translation>
    </message>
    <message>
        <source>Heavy last</source>
        <translation>軽い順</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>見張り</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>徘徊</translation>
    </message>
    <message>
        <source>Roaming</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>How it moves about the dungeon.</source>
        <translation>ダンジョン内での動き方です。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>What it does until it sees the player. A guard returns to its post.</source>
        <translation>プレイヤーを見つけるまでの行動です。見張りは持ち場に戻ります。</translation>
    </message>
    <message>
        <source>Flees below</source>
        <translation>逃走しきい値</translation>
    </message>
    <message>
        <source>It runs from the player while it has less than this share of its HP. 0 is never.</source>
        <translation>HPがこの割合を下回っている間、プレイヤーから逃げます。0なら逃げません。</translation>
    </message>
    <message>
        <source>of HP</source>
        <translation>（HP比）</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座</translation>
    </message>
    <message>
        <source>Its place on the line in battle.</source>
        <translation>戦闘での数直線上の位置です。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>How the seat moves at each omen: not at all, back and forth, toward the marker, away from it, or to anywhere.</source>
        <translation>予兆ごとの座の動き方です。動かない、往復する、刻に近づく、刻から離れる、任意の位置へ跳ぶ、のいずれかです。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the seat is before the first omen moves it.</source>
        <translation>最初の予兆で動く前の座の位置です。</translation>
    </message>
    <message>
        <source>How far the seat moves at each omen.</source>
        <translation>予兆ごとに座が動く距離です。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>歩</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>One thing that the enemy may do.</source>
        <translation>敵が取りうる行動の1つです。</translation>
    </message>
    <message>
        <source>Its chance at each draw is its share of the pool&apos;s weights. 0 never comes up.</source>
        <translation>候補プールの重みの合計に占める割合が、各抽選での確率になります。0なら選ばれません。</translation>
    </message>
    <message>
        <source>What it does unless it is struck. Amounts and conditions are settled when it is drawn.</source>
        <translation>打ち消されなかった場合に実行する内容です。量と条件は抽選時に確定します。</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>An enemy with Intents opens a battle. One without is vermin, and fights only by bumps.</source>
        <translation>Intent を持つ敵とは戦闘になります。持たない敵は雑魚で、体当たりだけで戦います。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>A label for the kind of pool. It changes no rule.</source>
        <translation>候補プールの種類を示すラベルです。ルールには影響しません。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>The length of its row before escalation.</source>
        <translation>エスカレーション前の Intent 列の長さです。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>How the row is sorted after the draw. Crossings strike from the front.</source>
        <translation>抽選後の Intent 列の並べ方です。跨ぎは先頭から打ち消します。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>候補プール</translation>
    </message>
    <message>
        <source>Each round&apos;s row is drawn afresh from these, with replacement.</source>
        <translation>Intent 列は毎ラウンド、ここから重複ありで抽選し直されます。</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>What it may leave where it dies.</source>
        <translation>死亡した場所に落とすことがあるものです。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>The chance that it leaves one item of the table.</source>
        <translation>テーブルのアイテムを1つ落とす確率です。</translation>
    </message>
    <message>
        <source>The weights by which the item is chosen.</source>
        <translation>アイテムの抽選に使う重みです。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>A kind of monster.</source>
        <translation>モンスターの種類です。</translation>
    </message>
    <message>
        <source>Abilities that something sets off.</source>
        <translation>何かをきっかけに発動する能力です。</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>A group of enemies, usable wherever one enemy is. They stand guard together.</source>
        <translation>敵のグループです。敵1体を指定できる場所ならどこでも使え、全員で一緒に見張りをします。</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Who is in the group. At most three join one battle.</source>
        <translation>グループに含まれる敵です。1回の戦闘に参加するのは最大3体です。</translation>
    </message>
    <message>
        <source>How many of this enemy.</source>
        <translation>この敵の数です。</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>ポーション</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>投擲物</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>A state that lasts some turns, for the player and monsters alike.</source>
        <translation>数ターン続く状態です。プレイヤーにもモンスターにもかかります。</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>A harmful status goes to the foe unless an effect says otherwise, and a plain “cure” removes it.</source>
        <translation>有害な状態は、作用で指定しない限り相手にかかり、指定なしの「cure」で解除されます。</translation>
    </message>
    <message>
        <source>Runs for the bearer after each of its dungeon actions, and at the end of each battle round.</source>
        <translation>この状態を持つ者に対し、ダンジョンでの各行動の後と、戦闘の各ラウンド終了時に実行されます。</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>与ダメージ</translation>
    </message>
    <message>
        <source>Multiplies the damage that the bearer deals, rounded down.</source>
        <translation>この状態を持つ者が与えるダメージの倍率です（端数切り捨て）。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>Multiplies the damage aimed at the bearer, before defence, rounded down.</source>
        <translation>この状態を持つ者が受けるダメージの倍率です（防御力の適用前、端数切り捨て）。</translation>
    </message>
    <message>
        <source>They hold while the status lasts.</source>
        <translation>状態が続く間、有効です。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Something to find, carry and use.</source>
        <translation>見つけて持ち運び、使うものです。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Weapons and armour are equipped. Potions and scrolls are unknown until used. Ammunition is thrown. A page joins the deck.</source>
        <translation>武器と防具は装備します。ポーションと巻物は使うまで未識別です。投擲物は投げます。ページはデッキに加わります。</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>How many are found together.</source>
        <translation>まとめて見つかる数です。</translation>
    </message>
    <message>
        <source>Runs when one is used up. “foe” is its target, by default the nearest monster in sight.</source>
        <translation>1つ消費したときに実行されます。「foe」はその対象で、既定では視界内の最も近いモンスターです。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>How far it can be thrown at a monster in sight.</source>
        <translation>視界内のモンスターに投げられる距離です。</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>The page that using it adds to the deck.</source>
        <translation>使うとデッキに加わるページです。</translation>
    </message>
    <message>
        <source>They hold while it is equipped.</source>
        <translation>装備している間、有効です。</translation>
    </message>
    <message>
        <source>The player has these while it is equipped.</source>
        <translation>装備している間、プレイヤーはこれらを持ちます。</translation>
    </message>
    <message>
        <source>This must be a whole number, not %1.</source>
        <translation>%1ではなく、整数を指定してください。</translation>
    </message>
    <message>
        <source>This must be a number, such as 0.5, not %1.</source>
        <translation>%1ではなく、0.5 のような数値を指定してください。</translation>
    </message>
    <message>
        <source>This must be true or false, not %1.</source>
        <translation>%1ではなく、true か false を指定してください。</translation>
    </message>
    <message>
        <source>This must be text in quotes, not %1.</source>
        <translation>%1ではなく、引用符で囲んだテキストを指定してください。</translation>
    </message>
    <message>
        <source>This must be a list of texts, not %1.</source>
        <translation>%1ではなく、テキストのリストを指定してください。</translation>
    </message>
    <message>
        <source>This must be an object in { }, not %1.</source>
        <translation>%1ではなく、{ } で囲んだオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>This must be red, green and blue from 0 to 1, such as [0.7, 0.9, 1.0], not %1.</source>
        <translation>%1ではなく、[0.7, 0.9, 1.0] のように赤・緑・青を0～1で指定してください。</translation>
    </message>
    <message>
        <source>This must be a whole number, or whole numbers by depth such as {&quot;1&quot;: 4, &quot;3&quot;: 7}, not %1.</source>
        <translation>%1ではなく、整数、または {&quot;1&quot;: 4, &quot;3&quot;: 7} のような深度別の整数を指定してください。</translation>
    </message>
    <message>
        <source>The keys of a curve are depths, each given once; “%1” is not.</source>
        <translation>カーブのキーは重複のない深度にしてください。「%1」は該当しません。</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of 2,000,000,000.</source>
        <translation>%1は上限の2,000,000,000を超えています。</translation>
    </message>
    <message>
        <source>The level is larger than the limit of %1 × %1.</source>
        <translation>レベルが上限の%1 × %1を超えています。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>不明なキー「%1」です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>特別室</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Who stands in a cell.</source>
        <translation>マスに配置するモンスターです。</translation>
    </message>
    <message>
        <source>An enemy or an encounter.</source>
        <translation>敵またはエンカウントです。</translation>
    </message>
    <message>
        <source>Waypoints, each written x,y. It walks to each in turn, then back to where it started.</source>
        <translation>経由点を x,y の形で書きます。順にたどった後、元の位置に戻ります。</translation>
    </message>
    <message>
        <source>Keyed by cell, written x,y.</source>
        <translation>キーは x,y の形で書いたマスです。</translation>
    </message>
    <message>
        <source>What lies in a cell.</source>
        <translation>マスに置くものです。</translation>
    </message>
    <message>
        <source>The item that lies there.</source>
        <translation>そこに置くアイテムです。</translation>
    </message>
    <message>
        <source>An authored floor, or a vault.</source>
        <translation>手作りのフロア、または特別室です。</translation>
    </message>
    <message>
        <source>A level is a whole floor. A vault is a set piece that is stamped into generated floors.</source>
        <translation>レベルはフロア全体です。特別室は、生成されたフロアにはめ込まれる区画です。</translation>
    </message>
    <message>
        <source>Populate</source>
        <translation>ランダム配置</translation>
    </message>
    <message>
        <source>Adds the zone&apos;s random monsters and loot to those placed here.</source>
        <translation>ここに配置したものに加え、ゾーンのモンスターと戦利品をランダムに配置します。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>It may be placed in any of four rotations.</source>
        <translation>4方向のどの向きでも配置できるようにします。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>It may be placed mirrored.</source>
        <translation>反転して配置できるようにします。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>ジェム</translation>
    </message>
    <message>
        <source>A kind of gem on the board.</source>
        <translation>盤に並ぶジェムの種類です。</translation>
    </message>
    <message>
        <source>A card of the player&apos;s deck.</source>
        <translation>プレイヤーのデッキのカードです。</translation>
    </message>
    <message>
        <source>Inscription</source>
        <translation>銘</translation>
    </message>
    <message>
        <source>How far it moves the marker: rightward if positive, leftward if negative.</source>
        <translation>刻を動かす量です。正なら右へ、負なら左へ動きます。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>What the player pays to play it.</source>
        <translation>使うときにプレイヤーが支払う量です。</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Runs after the marker has moved and its crossings have struck.</source>
        <translation>刻が動き、跨ぎによる打ち消しが済んだ後に実行されます。</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>ジェム</translation>
    </message>
    <message>
        <source>The four to seven kinds of gem.</source>
        <translation>4～7種類のジェムです。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Every page that a deck can hold.</source>
        <translation>デッキに入れられるすべてのページです。</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Every status that effects can give.</source>
        <translation>作用で付与できるすべての状態です。</translation>
    </message>
    <message>
        <source>Everything that can be found and carried.</source>
        <translation>拾って持ち運べるすべてのものです。</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Every kind of monster.</source>
        <translation>すべての種類のモンスターです。</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Named groups of enemies.</source>
        <translation>名前を付けた敵のグループです。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Authored floors and vaults.</source>
        <translation>手作りのフロアと特別室です。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>The dungeon, from depth 1 down.</source>
        <translation>深度1から下へ続くダンジョンです。</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>アンロック</translation>
    </message>
    <message>
        <source>What players can earn for their starting kit.</source>
        <translation>プレイヤーが獲得して初期装備に加えられるものです。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>The whole design.</source>
        <translation>デザインの全体です。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Tells this project from others, wherever its file is moved.</source>
        <translation>ファイルをどこへ移しても、このプロジェクトを他と区別します。</translation>
    </message>
    <message>
        <source>This is not a Frostline project: its “format” must be “%1”.</source>
        <translation>Frostline のプロジェクトではありません。「format」は「%1」である必要があります。</translation>
    </message>
    <message>
        <source>The version must be a whole number from 1, not %1.</source>
        <translation>バージョンは1以上の整数にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>The project has format version %1, from a newer Frostline; this one reads up to version %2.</source>
        <translation>このプロジェクトは新しい Frostline の形式バージョン%1です。この Frostline で読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>“%1” must have the form PATH=VALUE, such as ice.spawn_chance=0.5.</source>
        <translation>「%1」は ice.spawn_chance=0.5 のように PATH=VALUE の形にしてください。</translation>
    </message>
    <message>
        <source>A save would lose this key. Name the schema in your text editor&apos;s settings instead.</source>
        <translation>このキーは保存すると失われます。スキーマはテキストエディターの設定で指定してください。</translation>
    </message>
    <message>
        <source>There is no entry “%1”.</source>
        <translation>項目「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be an id: use a lower-case letter, then lower-case letters, digits and underscores.</source>
        <translation>「%1」はIDにできません。英小文字で始め、英小文字、数字、アンダースコアを使ってください。</translation>
    </message>
    <message>
        <source>“%1” cannot be a status&apos;s id, because it is a word of the effect grammar.</source>
        <translation>「%1」は作用の文法の予約語のため、状態のIDにできません。</translation>
    </message>
    <message>
        <source>The id “%1” is taken.</source>
        <translation>ID「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>何もしない</translation>
    </message>
    <message>
        <source>Pick a free cell</source>
        <translation>氷のないマスを選ぶ</translation>
    </message>
    <message>
        <source>Stack a layer</source>
        <translation>層を重ねる</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Rows grow as a battle drags on.</source>
        <translation>戦闘が長引くほど Intent 列が伸びます。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Rows grow each time this many rounds have passed.</source>
        <translation>このラウンド数が経過するたびに Intent 列が伸びます。</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>増加量</translation>
    </message>
    <message>
        <source>How much they grow each time.</source>
        <translation>1回に伸びる量です。</translation>
    </message>
    <message>
        <source>Longest row</source>
        <translation>列の上限</translation>
    </message>
    <message>
        <source>No row is longer, base count included.</source>
        <translation>基本の個数を含め、Intent 列はこれより長くなりません。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>An iced gem shakes sideways when the player tries to swap it.</source>
        <translation>凍ったジェムは、入れ替えようとすると左右に揺れます。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>How far it moves to each side.</source>
        <translation>左右それぞれに動く距離です。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The time of one cycle.</source>
        <translation>1往復にかかる時間です。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>How many times it goes to and fro.</source>
        <translation>往復する回数です。</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>What a run starts with.</source>
        <translation>ラン開始時の内容です。</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>毎ラウンド</translation>
    </message>
    <message>
        <source>Runs at the start of every battle round. Keep “- ice” in it, or ice will hardly matter.</source>
        <translation>戦闘の各ラウンドの開始時に実行されます。「- ice」を残しておかないと、氷がほとんど意味を持たなくなります。</translation>
    </message>
    <message>
        <source>Equipped at the start.</source>
        <translation>開始時に装備しています。</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>The pages that the player starts with.</source>
        <translation>プレイヤーが最初に持っているページです。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>How many of this page the deck has.</source>
        <translation>デッキに入っているこのページの枚数です。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>The items that the player starts with, all identified.</source>
        <translation>プレイヤーが最初に持っているアイテムです。すべて識別済みです。</translation>
    </message>
    <message>
        <source>How many of this item the pack has.</source>
        <translation>持ち物に入っているこのアイテムの個数です。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Food runs down with each action in the dungeon, and starving hurts. Without this, nobody needs to eat.</source>
        <translation>ダンジョンで行動するたびに食料が減り、飢えるとダメージを受けます。この設定がなければ食事は不要です。</translation>
    </message>
    <message>
        <source>Full stomach</source>
        <translation>満腹時の食料</translation>
    </message>
    <message>
        <source>Food at the start, and the most that eating gives.</source>
        <translation>開始時の食料で、食事で回復できる上限でもあります。</translation>
    </message>
    <message>
        <source>food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Each action costs</source>
        <translation>行動ごとの消費</translation>
    </message>
    <message>
        <source>Battles cost none.</source>
        <translation>戦闘では消費しません。</translation>
    </message>
    <message>
        <source>Hungry below</source>
        <translation>空腹のしきい値</translation>
    </message>
    <message>
        <source>The player is warned when food falls under this.</source>
        <translation>食料がこの値を下回るとプレイヤーに警告します。</translation>
    </message>
    <message>
        <source>Starve every</source>
        <translation>飢餓の間隔</translation>
    </message>
    <message>
        <source>With no food left, HP is lost this often.</source>
        <translation>食料が尽きると、この間隔でHPが減ります。</translation>
    </message>
    <message>
        <source>actions</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Starving takes</source>
        <translation>飢餓ダメージ</translation>
    </message>
    <message>
        <source>Lost each time, whatever the defence and block.</source>
        <translation>防御力やブロックに関係なく、毎回失う量です。</translation>
    </message>
    <message>
        <source>Rarity tiers</source>
        <translation>レア度の段階</translation>
    </message>
    <message>
        <source>In every table, an entry&apos;s weight is multiplied by its tier&apos;s.</source>
        <translation>どのテーブルでも、項目の重みにその段階の重みが掛けられます。</translation>
    </message>
    <message>
        <source>This tier&apos;s weight, by depth. 0 keeps the whole tier out.</source>
        <translation>この段階の深度ごとの重みです。0にすると、この段階は一切出現しません。</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>The constants of every battle.</source>
        <translation>すべての戦闘に共通する定数です。</translation>
    </message>
    <message>
        <source>Line length</source>
        <translation>数直線の長さ</translation>
    </message>
    <message>
        <source>Seats are on 1 to this. The marker can also stand one beyond each end.</source>
        <translation>座は1からこの値までの位置に置かれます。刻は両端の1つ外側にも置けます。</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>目盛り</translation>
    </message>
    <message>
        <source>Hand size</source>
        <translation>手札の枚数</translation>
    </message>
    <message>
        <source>Drawn at the start of each round.</source>
        <translation>各ラウンドの開始時に引く枚数です。</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>枚</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>How often the player may swap gems.</source>
        <translation>プレイヤーがジェムを入れ替えられる回数です。</translation>
    </message>
    <message>
        <source>a round</source>
        <translation>回/ラウンド</translation>
    </message>
    <message>
        <source>Ink cap</source>
        <translation>インク上限</translation>
    </message>
    <message>
        <source>The most ink that the player can hold.</source>
        <translation>プレイヤーが持てるインクの最大量です。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>The match-3 board, which lasts for the whole run.</source>
        <translation>マッチ3の盤です。ランを通して引き継がれます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The length of its side.</source>
        <translation>1辺の長さです。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Enemy attacks freeze cells of the board.</source>
        <translation>敵の攻撃で盤のマスが凍ります。</translation>
    </message>
    <message>
        <source>Spawn chance</source>
        <translation>発生確率</translation>
    </message>
    <message>
        <source>The chance that an Intent which deals damage puts ice on a random cell.</source>
        <translation>ダメージを与える Intent が、ランダムなマスに氷を置く確率です。</translation>
    </message>
    <message>
        <source>per attack</source>
        <translation>/攻撃</translation>
    </message>
    <message>
        <source>First wave</source>
        <translation>開始 Wave</translation>
    </message>
    <message>
        <source>Attacks in earlier battles of the run never spawn ice.</source>
        <translation>ランのこれより前の戦闘では、攻撃で氷は発生しません。</translation>
    </message>
    <message>
        <source>Ice on ice</source>
        <translation>氷の重なり</translation>
    </message>
    <message>
        <source>What happens when ice lands on a cell that has some already.</source>
        <translation>すでに氷のあるマスに氷が置かれたときの動作です。</translation>
    </message>
    <message>
        <source>The overlay that is drawn above an iced gem.</source>
        <translation>凍ったジェムの上に描かれるオーバーレイです。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How much the overlay hides the gem.</source>
        <translation>オーバーレイがジェムを隠す度合いです。</translation>
    </message>
    <message>
        <source>Melt speed</source>
        <translation>溶ける速さ</translation>
    </message>
    <message>
        <source>How fast the overlay fades. In the rules, ice is gone the moment it melts.</source>
        <translation>オーバーレイが消える速さです。ルール上は、氷は溶けた瞬間になくなります。</translation>
    </message>
    <message>
        <source>opacity/s</source>
        <translation>不透明度/秒</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルのサイズが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1.</source>
        <translation>値の入れ子の深さが上限の%1を超えています。</translation>
    </message>
    <message>
        <source>There are more entries than the limit of %1.</source>
        <translation>項目の数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The file holds more values in all than the limit of %1.</source>
        <translation>ファイル内の値の総数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>A key here is longer than the limit of %1 bytes.</source>
        <translation>ここにあるキーの長さが上限の%1バイトを超えています。</translation>
    </message>
    <message>
        <source>Duplicate key: “%1” is given twice, so one would be lost.</source>
        <translation>キーの重複: 「%1」が2回指定されているため、片方が失われます。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>The text ends before all its brackets and quotes are closed. Was it cut off?</source>
        <translation>括弧や引用符が閉じられないままテキストが終わっています。途中で切れていませんか？</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>UTF-8 のテキストではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>There is a NUL byte here: the file is damaged, or is not UTF-8 text.</source>
        <translation>ここに NUL バイトがあります。ファイルが壊れているか、UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>Comments are not allowed, because saving would lose them. Put the text in a “notes” field.</source>
        <translation>コメントは保存時に失われるため使えません。「notes」フィールドに書いてください。</translation>
    </message>
    <message>
        <source>A merge conflict marker is left here. Finish the merge first.</source>
        <translation>マージの競合マーカーが残っています。先にマージを完了してください。</translation>
    </message>
    <message>
        <source>JSON allows no comma before a closing bracket.</source>
        <translation>JSON では閉じ括弧の前にカンマを置けません。</translation>
    </message>
    <message>
        <source>A character here is not ASCII, such as a curly quote or a full-width space. Outside its own straight quotes, JSON allows none.</source>
        <translation>ここに曲がった引用符や全角スペースなど、ASCII 以外の文字があります。JSON では半角の二重引用符の外に書けません。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>Deepest depth</source>
        <translation>最高到達深度</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高スコア</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>戦闘の勝利数</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>終了したラン数</translation>
    </message>
    <message>
        <source>Victories</source>
        <translation>クリア回数</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>アンロック</translation>
    </message>
    <message>
        <source>An addition to the starting kit that a player earns.</source>
        <translation>プレイヤーが獲得して初期装備に加えるものです。</translation>
    </message>
    <message>
        <source>Earned by</source>
        <translation>獲得条件</translation>
    </message>
    <message>
        <source>What is counted, over all of a player&apos;s finished runs. Test runs never count.</source>
        <translation>プレイヤーの終了したラン全体で集計する対象です。テストランは含みません。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The count that earns it.</source>
        <translation>獲得に必要な値です。</translation>
    </message>
    <message>
        <source>The pages that it adds to the starting deck.</source>
        <translation>初期デッキに加えるページです。</translation>
    </message>
    <message>
        <source>How many of this page it adds.</source>
        <translation>このページを加える枚数です。</translation>
    </message>
    <message>
        <source>The items that it adds to the starting pack.</source>
        <translation>最初の持ち物に加えるアイテムです。</translation>
    </message>
    <message>
        <source>How many of this item it adds.</source>
        <translation>このアイテムを加える個数です。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>BSP</source>
        <translation>BSP</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>ウォーク</translation>
    </message>
    <message>
        <source>Corridors beyond those needed to join all rooms.</source>
        <translation>全部屋をつなぐのに必要な分とは別に加える通路です。</translation>
    </message>
    <message>
        <source>corridors</source>
        <translation>本</translation>
    </message>
    <message>
        <source>Door chance</source>
        <translation>扉の確率</translation>
    </message>
    <message>
        <source>The chance that a doorway has a door.</source>
        <translation>出入口に扉が付く確率です。</translation>
    </message>
    <message>
        <source>Smallest room</source>
        <translation>最小の部屋</translation>
    </message>
    <message>
        <source>The shortest side of a room, without its walls.</source>
        <translation>壁を除いた、部屋の辺の最小の長さです。</translation>
    </message>
    <message>
        <source>Scattered rooms, joined by corridors.</source>
        <translation>部屋を散らして配置し、通路でつなぎます。</translation>
    </message>
    <message>
        <source>Room count</source>
        <translation>部屋の数</translation>
    </message>
    <message>
        <source>Up to this many: a crowded floor gets fewer.</source>
        <translation>最大でこの数です。フロアに余裕がなければ少なくなります。</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Largest room</source>
        <translation>最大の部屋</translation>
    </message>
    <message>
        <source>The longest side of a room, without its walls.</source>
        <translation>壁を除いた、部屋の辺の最大の長さです。</translation>
    </message>
    <message>
        <source>The floor is split again and again, and each part gets a room.</source>
        <translation>フロアを繰り返し分割し、各区画に部屋を置きます。</translation>
    </message>
    <message>
        <source>Smallest part</source>
        <translation>最小の区画</translation>
    </message>
    <message>
        <source>No part is split into pieces with a shorter side than this.</source>
        <translation>辺がこれより短くなる分割は行いません。</translation>
    </message>
    <message>
        <source>Random rock, smoothed by a cellular automaton.</source>
        <translation>ランダムに置いた岩をセルオートマトンで滑らかにします。</translation>
    </message>
    <message>
        <source>Wall chance</source>
        <translation>壁の確率</translation>
    </message>
    <message>
        <source>The chance that a cell starts as rock. Above 0.5 the caves break up.</source>
        <translation>マスが最初に岩になる確率です。0.5を超えると洞窟が分断されます。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>More passes give rounder caves.</source>
        <translation>回数が多いほど洞窟が丸くなります。</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>回</translation>
    </message>
    <message>
        <source>Smallest cave</source>
        <translation>最小の洞窟</translation>
    </message>
    <message>
        <source>Smaller pockets are filled in rather than joined to the rest.</source>
        <translation>これより小さい空洞は、他とつながずに埋めます。</translation>
    </message>
    <message>
        <source>Tunnels dug by a drunkard&apos;s walk.</source>
        <translation>ランダムウォークでトンネルを掘ります。</translation>
    </message>
    <message>
        <source>Floor share</source>
        <translation>床の割合</translation>
    </message>
    <message>
        <source>The share of the cells inside the border that the walk digs out.</source>
        <translation>外周より内側のマスのうち、ウォークで掘る割合です。</translation>
    </message>
    <message>
        <source>Turn chance</source>
        <translation>曲がる確率</translation>
    </message>
    <message>
        <source>The chance of a new direction at each step. Less gives longer tunnels.</source>
        <translation>1歩ごとに向きを変える確率です。低いほどトンネルが長くなります。</translation>
    </message>
    <message>
        <source>Who lives on each floor.</source>
        <translation>各フロアに出現するモンスターです。</translation>
    </message>
    <message>
        <source>How many a floor starts with.</source>
        <translation>フロアに最初からいる数です。</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>体</translation>
    </message>
    <message>
        <source>The weights by which each enemy or encounter is chosen.</source>
        <translation>敵やエンカウントを選ぶときの重みです。</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>戦利品</translation>
    </message>
    <message>
        <source>What lies on each floor. Each locked room gets one of these finds first.</source>
        <translation>各フロアに落ちているものです。まず錠付きの部屋に1個ずつ置かれます。</translation>
    </message>
    <message>
        <source>How many finds a floor starts with.</source>
        <translation>フロアに最初から落ちている数です。</translation>
    </message>
    <message>
        <source>finds</source>
        <translation>個</translation>
    </message>
    <message>
        <source>The weights by which each item is chosen.</source>
        <translation>アイテムを選ぶときの重みです。</translation>
    </message>
    <message>
        <source>Authored set pieces, stamped into generated floors.</source>
        <translation>生成されたフロアにはめ込む、手作りの区画です。</translation>
    </message>
    <message>
        <source>Up to this many a floor: one that does not fit is left out.</source>
        <translation>1フロアあたりの最大数です。収まらないものは省かれます。</translation>
    </message>
    <message>
        <source>vaults</source>
        <translation>室</translation>
    </message>
    <message>
        <source>The weights by which each vault is chosen.</source>
        <translation>特別室を選ぶときの重みです。</translation>
    </message>
    <message>
        <source>Authored levels</source>
        <translation>手作りのレベル</translation>
    </message>
    <message>
        <source>Depths that are a level as drawn rather than generated.</source>
        <translation>生成せず、描いたとおりのレベルを使う深度です。</translation>
    </message>
    <message>
        <source>The depth that is this level.</source>
        <translation>このレベルを使う深度です。</translation>
    </message>
    <message>
        <source>First depth</source>
        <translation>最初の深度</translation>
    </message>
    <message>
        <source>Zones cover the depths from 1 without gap or overlap.</source>
        <translation>ゾーンは深度1から、抜けも重なりもなく並べます。</translation>
    </message>
    <message>
        <source>Last depth</source>
        <translation>最後の深度</translation>
    </message>
    <message>
        <source>The stairs of the deepest zone&apos;s last depth win the run.</source>
        <translation>最も深いゾーンの最後の深度で階段を降りると、ランはクリアです。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The floor&apos;s width, with its border.</source>
        <translation>外周を含むフロアの幅です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The floor&apos;s height, with its border.</source>
        <translation>外周を含むフロアの高さです。</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>How far the player and monsters see.</source>
        <translation>プレイヤーとモンスターが見通せる距離です。</translation>
    </message>
    <message>
        <source>Locked rooms</source>
        <translation>錠付きの部屋</translation>
    </message>
    <message>
        <source>Each has a key that can be reached.</source>
        <translation>どの部屋の鍵も、到達できる場所に置かれます。</translation>
    </message>
    <message>
        <source>Chasms</source>
        <translation>裂け目</translation>
    </message>
    <message>
        <source>Pits in open floor. They block walking but not sight.</source>
        <translation>開けた床にある穴です。通れませんが、視界は遮りません。</translation>
    </message>
    <message>
        <source>chasms</source>
        <translation>か所</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>It waits on the stairs of the zone&apos;s last depth, which are barred while it lives.</source>
        <translation>ゾーンの最後の深度の階段で待ち構えます。倒すまで階段は使えません。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>A range of depths with one generator and one set of tables.</source>
        <translation>同じ生成方式とテーブル一式を使う深度の範囲です。</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成方式</translation>
    </message>
    <message>
        <source>How floors are laid out. The other generators keep their parameters.</source>
        <translation>フロアの作り方です。他の生成方式のパラメーターも保持されます。</translation>
    </message>
    <message>
        <source>It has no tiles.</source>
        <translation>タイルがありません。</translation>
    </message>
    <message>
        <source>A vault cannot hold the start or the stairs.</source>
        <translation>特別室には開始地点や階段を置けません。</translation>
    </message>
    <message>
        <source>No way leads here from outside the vault.</source>
        <translation>特別室の外からここへ通じる道がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a cell, which is written like 3,4.</source>
        <translation>「%1」はマスではありません。マスは 3,4 のように書きます。</translation>
    </message>
    <message>
        <source>This cell is outside the level.</source>
        <translation>このマスはレベルの外にあります。</translation>
    </message>
    <message>
        <source>Nothing is chosen to go in this cell.</source>
        <translation>このマスに置くものが選ばれていません。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the cave is nearly all rock. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: 洞窟がほぼ岩で埋まっています。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: no part of the cave is large enough to keep. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: 洞窟に、残せる大きさの空洞がありません。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the smallest room does not fit on the floor. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: 最小の部屋がフロアに収まりません。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the smallest room is larger than the largest. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: 最小の部屋が最大の部屋より大きくなっています。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the walk could not dig out enough floor. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: ウォークで十分な床を掘れませんでした。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: there is no space for so many locked rooms. Lower %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: この数の錠付きの部屋を置く場所がありません。%4（「%F」）を下げてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: part of the floor could not be connected. Change %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度%3: フロアの一部をつなげられませんでした。%4（「%F」）を変更してください。</translation>
    </message>
    <message>
        <source>There is no free floor for it within reach. Paint some first.</source>
        <translation>到達できる範囲に空いた床がありません。先に床を描いてください。</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>部屋を追加</translation>
    </message>
    <message>
        <source>Place a start</source>
        <translation>開始地点を配置</translation>
    </message>
    <message>
        <source>Place stairs</source>
        <translation>階段を配置</translation>
    </message>
    <message>
        <source>Make it floor</source>
        <translation>床にする</translation>
    </message>
    <message>
        <source>Make unknown letters wall</source>
        <translation>不明な文字を壁にする</translation>
    </message>
    <message>
        <source>Carve a corridor</source>
        <translation>通路を掘る</translation>
    </message>
    <message>
        <source>Place its key</source>
        <translation>対応する鍵を配置</translation>
    </message>
    <message>
        <source>Move the key within reach</source>
        <translation>鍵を届く場所へ移動</translation>
    </message>
    <message>
        <source>Move it onto floor</source>
        <translation>床の上へ移動</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The floor has no start (&lt;).</source>
        <translation>フロアに開始地点（&lt;）がありません。</translation>
    </message>
    <message>
        <source>The floor already has a start, and can have only one.</source>
        <translation>フロアにはすでに開始地点があります。置けるのは1つだけです。</translation>
    </message>
    <message>
        <source>The floor has no stairs (&gt;).</source>
        <translation>フロアに階段（&gt;）がありません。</translation>
    </message>
    <message>
        <source>Lock %1 has no key %2 on this floor.</source>
        <translation>錠%1に対応する鍵%2がこのフロアにありません。</translation>
    </message>
    <message>
        <source>No way leads from the start to the stairs.</source>
        <translation>開始地点から階段へ通じる道がありません。</translation>
    </message>
    <message>
        <source>The stairs are behind lock %1, which cannot be opened.</source>
        <translation>階段が、開けられない錠%1の先にあります。</translation>
    </message>
    <message>
        <source>No way leads from the start to key %1.</source>
        <translation>開始地点から鍵%1へ通じる道がありません。</translation>
    </message>
    <message>
        <source>Key %1 is behind lock %2, which cannot be opened.</source>
        <translation>鍵%1が、開けられない錠%2の先にあります。</translation>
    </message>
    <message>
        <source>No way leads from the start to this cell.</source>
        <translation>開始地点からこのマスへ通じる道がありません。</translation>
    </message>
    <message>
        <source>This cell is shut off by lock %1, which cannot be opened.</source>
        <translation>このマスは、開けられない錠%1で閉ざされています。</translation>
    </message>
    <message>
        <source>No way leads from the start to this region of %1 cells.</source>
        <translation>開始地点からこの領域（%1マス）へ通じる道がありません。</translation>
    </message>
    <message>
        <source>This region of %1 cells is shut off by lock %2, which cannot be opened.</source>
        <translation>この領域（%1マス）は、開けられない錠%2で閉ざされています。</translation>
    </message>
    <message>
        <source>The level has no tiles.</source>
        <translation>レベルにタイルがありません。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text; it may be UTF-16. Save it as UTF-8.</source>
        <translation>UTF-8 のテキストではありません。UTF-16 の可能性があります。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>A tab has no fixed width. Write # or spaces for wall.</source>
        <translation>タブは幅が一定ではありません。壁は # かスペースで書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile. The tiles are # . + ~ &lt; &gt;, a to f and A to F.</source>
        <translation>「%1」はタイルではありません。使えるのは # . + ~ &lt; &gt;、a～f、A～F です。</translation>
    </message>
    <message>
        <source>&quot;?&quot; is not a tile of a whole level. Only a vault can hold it.</source>
        <translation>「?」はフロア全体のレベルには使えません。置けるのは特別室だけです。</translation>
    </message>
    <message>
        <source>This character is not a tile. The tiles are the ASCII characters # . + ~ &lt; &gt;, a to f and A to F.</source>
        <translation>この文字はタイルではありません。使えるのは ASCII 文字の # . + ~ &lt; &gt;、a～f、A～F です。</translation>
    </message>
    <message>
        <source>A level can be at most %1 cells wide.</source>
        <translation>レベルの幅は最大%1マスです。</translation>
    </message>
    <message>
        <source>A level can be at most %1 rows tall.</source>
        <translation>レベルの高さは最大%1行です。</translation>
    </message>
    <message>
        <source>The text has %1 characters; the limit is %2.</source>
        <translation>テキストが%1文字あります。上限は%2文字です。</translation>
    </message>
    <message>
        <source>There is no action “%1”.</source>
        <translation>アクション「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” needs an amount, such as 3.</source>
        <translation>「%1」には量（例: 3）が必要です。</translation>
    </message>
    <message>
        <source>A semicolon is missing before “%1”.</source>
        <translation>「%1」の前にセミコロンがありません。</translation>
    </message>
    <message>
        <source>An enemy cannot read “%1”: it belongs to the player&apos;s side, of which enemies know only the marker.</source>
        <translation>敵は「%1」を参照できません。プレイヤー側の情報のうち、敵にわかるのは刻だけです。</translation>
    </message>
    <message>
        <source>“%1” has a value only in a gem&apos;s effects.</source>
        <translation>「%1」はジェムの作用でのみ値を持ちます。</translation>
    </message>
    <message>
        <source>An enemy cannot use “%1”: it works only for the player.</source>
        <translation>敵は「%1」を使えません。プレイヤー専用です。</translation>
    </message>
    <message>
        <source>“%1” does nothing in battle, and these effects run only there.</source>
        <translation>「%1」は戦闘中には何もしませんが、これらの作用は戦闘中にしか実行されません。</translation>
    </message>
    <message>
        <source>“%1” cannot go to “%2” here.</source>
        <translation>ここでは「%1」の対象を「%2」にできません。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>変数「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” needs two or more values, separated by commas.</source>
        <translation>「%1」にはカンマで区切った2つ以上の値が必要です。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join two with “and”, as in 1 &lt; a and a &lt; 3.</source>
        <translation>比較は続けて書けません。1 &lt; a and a &lt; 3 のように「and」でつないでください。</translation>
    </message>
    <message>
        <source>The text ends too early: a value or “)” is missing.</source>
        <translation>テキストが途中で終わっています。値または「)」がありません。</translation>
    </message>
    <message>
        <source>Deal damage, less defence and block</source>
        <translation>防御力とブロックを差し引いたダメージを与える</translation>
    </message>
    <message>
        <source>Take HP, whatever the defence and block</source>
        <translation>防御力やブロックを無視してHPを減らす</translation>
    </message>
    <message>
        <source>Restore HP</source>
        <translation>HPを回復する</translation>
    </message>
    <message>
        <source>Gain block, which absorbs damage</source>
        <translation>ダメージを吸収するブロックを得る</translation>
    </message>
    <message>
        <source>Give a status for a number of turns</source>
        <translation>指定ターン数の間、状態を付与する</translation>
    </message>
    <message>
        <source>Remove one status, or all harmful ones</source>
        <translation>状態を1つ、または有害な状態をすべて解除する</translation>
    </message>
    <message>
        <source>Gain ink</source>
        <translation>インクを得る</translation>
    </message>
    <message>
        <source>Draw pages</source>
        <translation>ページを引く</translation>
    </message>
    <message>
        <source>Gain swaps for this round</source>
        <translation>このラウンドの入れ替え回数を増やす</translation>
    </message>
    <message>
        <source>Strike Intents from the front of a row</source>
        <translation>Intent 列の先頭から Intent を打ち消す</translation>
    </message>
    <message>
        <source>Blank random pages until the battle ends</source>
        <translation>ランダムなページを戦闘終了まで白紙化する</translation>
    </message>
    <message>
        <source>Put ice on random cells</source>
        <translation>ランダムなマスに氷を置く</translation>
    </message>
    <message>
        <source>Melt layers of ice, oldest first</source>
        <translation>氷の層を古い順に溶かす</translation>
    </message>
    <message>
        <source>Restore food</source>
        <translation>食料を回復する</translation>
    </message>
    <message>
        <source>Identify carried items</source>
        <translation>持っているアイテムを識別する</translation>
    </message>
    <message>
        <source>Map the whole floor</source>
        <translation>フロア全体の地図を明らかにする</translation>
    </message>
    <message>
        <source>Move to a random reachable cell</source>
        <translation>到達できるランダムなマスへ移動する</translation>
    </message>
    <message>
        <source>the owner</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>the foe</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>all foes</source>
        <translation>相手全員</translation>
    </message>
    <message>
        <source>the foes just crossed</source>
        <translation>直前に跨いだ相手</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻撃力</translation>
    </message>
    <message>
        <source>full HP</source>
        <translation>最大HP</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>the marker&apos;s position</source>
        <translation>刻の位置</translation>
    </message>
    <message>
        <source>the seat&apos;s position</source>
        <translation>座の位置</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>crossings this round</source>
        <translation>このラウンドの跨ぎ数</translation>
    </message>
    <message>
        <source>iced cells</source>
        <translation>凍ったマスの数</translation>
    </message>
    <message>
        <source>pages in hand</source>
        <translation>手札の枚数</translation>
    </message>
    <message>
        <source>gems matched</source>
        <translation>マッチしたジェムの数</translation>
    </message>
    <message>
        <source>cascade step</source>
        <translation>連鎖数</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>この項目がありません。</translation>
    </message>
    <message>
        <source>There is no such key here.</source>
        <translation>ここにそのようなキーはありません。</translation>
    </message>
    <message>
        <source>The project has no “%1”.</source>
        <translation>プロジェクトに「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>{ } で囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>[ ] で囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>%1～%2の整数を指定してください。</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>数値にしてください。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>true または false にしてください。</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>This must be a hash of 16 hexadecimal digits.</source>
        <translation>16進数16桁のハッシュにしてください。</translation>
    </message>
    <message>
        <source>This must be a cell, such as [3, 4].</source>
        <translation>[3, 4] のようなマスにしてください。</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>テストラン</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Daily run</source>
        <translation>デイリーラン</translation>
    </message>
    <message>
        <source>This is not a Frostline replay, whose first line has “format”: “frostline-run”.</source>
        <translation>Frostline のリプレイではありません。リプレイの1行目には &quot;format&quot;: &quot;frostline-run&quot; があります。</translation>
    </message>
    <message>
        <source>A later Frostline wrote this replay, in format version %1. This one reads up to version %2.</source>
        <translation>このリプレイは新しい Frostline の形式バージョン%1です。この Frostline で読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>This must be a seed, as a decimal number in quotes.</source>
        <translation>引用符で囲んだ10進数のシードにしてください。</translation>
    </message>
    <message>
        <source>Each line must be one whole JSON object, with no list around them.</source>
        <translation>各行を1つの完全な JSON オブジェクトにしてください。全体をリストで囲むことはできません。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>行の長さが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The last line was cut off, as by a crash, and is left out.</source>
        <translation>最後の行はクラッシュなどで途中で切れているため、除外します。</translation>
    </message>
    <message>
        <source>No run of this project can come to this.</source>
        <translation>このプロジェクトのランでは起こりえない内容です。</translation>
    </message>
    <message>
        <source>The state here has the hash %1, not the recorded %2. This line or one before it is damaged or missing.</source>
        <translation>ここでの状態のハッシュは %1 で、記録された %2 と異なります。この行かそれ以前の行が壊れているか、欠けています。</translation>
    </message>
    <message>
        <source>From here the run plays differently: it was recorded under version %1 of the rules, and these are version %2.</source>
        <translation>ここからランの展開が変わります。記録時のルールはバージョン%1で、現在はバージョン%2です。</translation>
    </message>
    <message>
        <source>This checkpoint is damaged: it is not the state that the commands lead to.</source>
        <translation>このチェックポイントは壊れています。コマンドから得られる状態と一致しません。</translation>
    </message>
    <message>
        <source>This command is refused (%1). This line or one before it is damaged or missing.</source>
        <translation>このコマンドは拒否されました（%1）。この行かそれ以前の行が壊れているか、欠けています。</translation>
    </message>
    <message>
        <source>The outcome here is “%1”, not the recorded “%2”.</source>
        <translation>ここでの結果は「%1」で、記録された「%2」と異なります。</translation>
    </message>
    <message>
        <source>The board needs %2 to %3 kinds of gem, but has %1.</source>
        <translation>盤には%2～%3種類のジェムが必要ですが、%1種類になっています。</translation>
    </message>
    <message>
        <source>The deck is empty, so the player can never move the marker.</source>
        <translation>デッキが空のため、プレイヤーは刻を動かせません。</translation>
    </message>
    <message>
        <source>The deck has %1 pages; the limit is %2.</source>
        <translation>デッキが%1枚あります。上限は%2枚です。</translation>
    </message>
    <message>
        <source>It costs %1 ink, but the player can hold only %2.</source>
        <translation>コストはインク%1ですが、プレイヤーは%2までしか持てません。</translation>
    </message>
    <message>
        <source>%1 is out of range: the line has only %2 positions.</source>
        <translation>%1は範囲外です。数直線の位置は%2までです。</translation>
    </message>
    <message>
        <source>With speed 0 this seat never moves, whatever its type.</source>
        <translation>速さが0のため、この座は型に関係なく動きません。</translation>
    </message>
    <message>
        <source>The pool needs an Intent with a weight above 0.</source>
        <translation>候補プールには、重みが0より大きい Intent が必要です。</translation>
    </message>
    <message>
        <source>Only one Intent can come up, so every row is the same.</source>
        <translation>出る Intent が1つだけのため、Intent 列が毎回同じになります。</translation>
    </message>
    <message>
        <source>The style is corrosive, but no Intent of the pool uses “blank”.</source>
        <translation>スタイルは腐食型ですが、候補プールに「blank」を使う Intent がありません。</translation>
    </message>
    <message>
        <source>The count is %1, but escalation allows no row longer than %2.</source>
        <translation>個数は%1ですが、エスカレーションによる Intent 列の上限は%2です。</translation>
    </message>
    <message>
        <source>An item of kind page needs a page to add to the deck.</source>
        <translation>種類がページのアイテムには、デッキに加えるページが必要です。</translation>
    </message>
    <message>
        <source>“%1” must be an item of kind %2.</source>
        <translation>「%1」は種類が%2のアイテムである必要があります。</translation>
    </message>
    <message>
        <source>An encounter needs 1 to %2 members, but has %1.</source>
        <translation>エンカウントのメンバーは1～%2体必要ですが、%1体になっています。</translation>
    </message>
    <message>
        <source>The chance is above 0, but the table is empty.</source>
        <translation>確率は0より大きいのに、テーブルが空です。</translation>
    </message>
    <message>
        <source>Vermin never join a battle, so this trait never runs.</source>
        <translation>雑魚は戦闘に参加しないため、この特性は発動しません。</translation>
    </message>
    <message>
        <source>Nobody can earn this: the dungeon ends at depth %1.</source>
        <translation>これは獲得できません。ダンジョンは深度%1で終わります。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1は範囲外です。%2～%3にしてください。</translation>
    </message>
    <message>
        <source>The curve has a point at depth %1; depths are from 1 to %2.</source>
        <translation>カーブの点が深度%1にあります。深度は1～%2です。</translation>
    </message>
    <message>
        <source>“%1” is no built-in sprite, single character or embedded PNG.</source>
        <translation>「%1」は組み込みスプライト、単一の文字、埋め込み PNG のいずれでもありません。</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <translation>%2に「%1」はありません。</translation>
    </message>
    <message>
        <source>The dungeon needs a zone that starts at depth 1.</source>
        <translation>ダンジョンには深度1から始まるゾーンが必要です。</translation>
    </message>
    <message>
        <source>The last depth, %1, comes before the first, %2.</source>
        <translation>最後の深度（%1）が最初の深度（%2）より前になっています。</translation>
    </message>
    <message>
        <source>No zone covers depth %1.</source>
        <translation>深度%1を含むゾーンがありません。</translation>
    </message>
    <message>
        <source>Depth %1 is in the zone “%2” as well.</source>
        <translation>深度%1はゾーン「%2」にも含まれています。</translation>
    </message>
    <message>
        <source>At depth %1 the smallest room, %2, is larger than the largest, %3.</source>
        <translation>深度%1で、最小の部屋（%2）が最大の部屋（%3）より大きくなっています。</translation>
    </message>
    <message>
        <source>At depth %1 the count is above 0, but no entry has a weight above 0.</source>
        <translation>深度%1では個数が0より大きいのに、重みが0より大きい項目がありません。</translation>
    </message>
    <message>
        <source>“%1” is a whole level, not a vault.</source>
        <translation>「%1」は特別室ではなく、フロア全体のレベルです。</translation>
    </message>
    <message>
        <source>“%1” is a vault, not a whole level.</source>
        <translation>「%1」はフロア全体のレベルではなく、特別室です。</translation>
    </message>
    <message>
        <source>Depth %1 is not in this zone.</source>
        <translation>深度%1はこのゾーンに含まれていません。</translation>
    </message>
    <message>
        <source>Another level is at depth %1 already.</source>
        <translation>深度%1にはすでに別のレベルがあります。</translation>
    </message>
    <message>
        <source>Crimson potion</source>
        <translation>深紅の薬</translation>
    </message>
    <message>
        <source>Scroll sealed in red</source>
        <translation>赤い封蝋の巻物</translation>
    </message>
    <message>
        <source>Amber potion</source>
        <translation>琥珀色の薬</translation>
    </message>
    <message>
        <source>Singed scroll</source>
        <translation>焦げた巻物</translation>
    </message>
    <message>
        <source>Golden potion</source>
        <translation>金色の薬</translation>
    </message>
    <message>
        <source>Gilded scroll</source>
        <translation>金箔の巻物</translation>
    </message>
    <message>
        <source>Mossy potion</source>
        <translation>苔色の薬</translation>
    </message>
    <message>
        <source>Mildewed scroll</source>
        <translation>かびた巻物</translation>
    </message>
    <message>
        <source>Teal potion</source>
        <translation>青緑の薬</translation>
    </message>
    <message>
        <source>Water-stained scroll</source>
        <translation>水染みの巻物</translation>
    </message>
    <message>
        <source>Azure potion</source>
        <translation>紺碧の薬</translation>
    </message>
    <message>
        <source>Scroll tied in blue</source>
        <translation>青い紐の巻物</translation>
    </message>
    <message>
        <source>Violet potion</source>
        <translation>すみれ色の薬</translation>
    </message>
    <message>
        <source>Ink-blotted scroll</source>
        <translation>インク染みの巻物</translation>
    </message>
    <message>
        <source>Rosy potion</source>
        <translation>ばら色の薬</translation>
    </message>
    <message>
        <source>Perfumed scroll</source>
        <translation>香る巻物</translation>
    </message>
    <message>
        <source>Milky potion</source>
        <translation>乳白色の薬</translation>
    </message>
    <message>
        <source>Bleached scroll</source>
        <translation>色あせた巻物</translation>
    </message>
    <message>
        <source>Smoky potion</source>
        <translation>煙色の薬</translation>
    </message>
    <message>
        <source>Dusty scroll</source>
        <translation>ほこりまみれの巻物</translation>
    </message>
    <message>
        <source>Muddy potion</source>
        <translation>泥色の薬</translation>
    </message>
    <message>
        <source>Leathery scroll</source>
        <translation>革のような巻物</translation>
    </message>
    <message>
        <source>Frosted potion</source>
        <translation>霜のついた薬</translation>
    </message>
    <message>
        <source>Frosted scroll</source>
        <translation>霜のついた巻物</translation>
    </message>
    <message>
        <source>No zone covers depth %1; the dungeon ends at depth %2.</source>
        <translation>深度%1を含むゾーンがありません。ダンジョンは深度%2で終わります。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the floor has no room for so many. Lower %4 (“%F”), or make the floor larger.</source>
        <translation>ゾーン %1、シード %2、深度%3: フロアにこの数を置く場所がありません。%4（「%F」）を下げるか、フロアを広げてください。</translation>
    </message>
    <message>
        <source>The depth must be from %2 to %3, not %1.</source>
        <translation>深度は%2～%3にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>The wave must be from %2 to %3, not %1.</source>
        <translation>Wave は%2～%3にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>HP must be from %2 to %3, not %1.</source>
        <translation>HPは%2～%3にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>The copies of a page must be from %2 to %3, not %1.</source>
        <translation>ページの枚数は%2～%3にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>A deck holds %2 to %3 pages, not %1.</source>
        <translation>デッキは%2～%3枚にしてください（現在は%1枚）。</translation>
    </message>
    <message>
        <source>A battle has at most %3 enemies, not %1.</source>
        <translation>戦闘の敵は最大%3体です（現在は%1体）。</translation>
    </message>
    <message>
        <source>An iced cell is off the board, whose size is %1.</source>
        <translation>凍ったマスが盤（サイズ%1）の外にあります。</translation>
    </message>
    <message>
        <source>There is no enemy or encounter “%1”.</source>
        <translation>「%1」という敵やエンカウントはありません。</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>アイテム「%1」はありません。</translation>
    </message>
    <message>
        <source>The count of an item must be from %2 to %3, not %1.</source>
        <translation>アイテムの個数は%2～%3にしてください（現在は%1）。</translation>
    </message>
    <message>
        <source>“%1” is not an item of kind %2.</source>
        <translation>「%1」は種類が%2のアイテムではありません。</translation>
    </message>
    <message>
        <source>There is no page “%1”.</source>
        <translation>ページ「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” has no Intents: it is vermin, and fights only by bumps.</source>
        <translation>「%1」には Intent がありません。雑魚なので、体当たりでのみ戦います。</translation>
    </message>
    <message>
        <source>There is no unlock “%1”.</source>
        <translation>アンロック「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>レベル「%1」はありません。</translation>
    </message>
    <message>
        <source>A starting cell needs a level.</source>
        <translation>開始マスを指定するにはレベルが必要です。</translation>
    </message>
    <message>
        <source>A single fight has no level.</source>
        <translation>単独の戦闘にはレベルを指定できません。</translation>
    </message>
    <message>
        <source>The player cannot start in a wall, a chasm or a lock.</source>
        <translation>プレイヤーは壁、裂け目、錠のマスからは開始できません。</translation>
    </message>
    <message>
        <source>The project no longer has this problem.</source>
        <translation>この問題はすでにプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The picture is kept inside the project, so it can be at most %1 KiB and %2 × %2 pixels.</source>
        <translation>画像はプロジェクト内に保存されるため、上限は%1 KiB、%2 × %2ピクセルです。</translation>
    </message>
    <message>
        <source>The file is not a PNG picture.</source>
        <translation>ファイルが PNG 画像ではありません。</translation>
    </message>
    <message>
        <source>This is not a report. “simulate --json” writes one.</source>
        <translation>レポートではありません。レポートは「simulate --json」で出力できます。</translation>
    </message>
    <message>
        <source>This report is from a later Frostline: its version is %1.</source>
        <translation>このレポートは新しい Frostline のものです（バージョン%1）。</translation>
    </message>
    <message>
        <source>This must be a seed, or a range such as 1..100.</source>
        <translation>シード、または 1..100 のような範囲にしてください。</translation>
    </message>
    <message>
        <source>These sums cannot be of the report’s seeds.</source>
        <translation>これらの合計は、レポートのシードからは得られない値です。</translation>
    </message>
    <message>
        <source>This is not the number of the report’s seeds.</source>
        <translation>レポートのシードの数と一致しません。</translation>
    </message>
    <message>
        <source>This is not the same as in the other reports, so they do not add up.</source>
        <translation>他のレポートと異なるため、合算できません。</translation>
    </message>
    <message>
        <source>Seed %1 is counted twice.</source>
        <translation>シード %1 が二重に数えられています。</translation>
    </message>
    <message>
        <source>A report holds at most %1 seeds.</source>
        <translation>レポートに含められるシードは最大%1個です。</translation>
    </message>
    <message>
        <source>A quotation mark is out of place. Put the whole cell in quotation marks, and double those inside it.</source>
        <translation>引用符の位置が正しくありません。セル全体を引用符で囲み、中の引用符は2つ重ねてください。</translation>
    </message>
    <message>
        <source>The quotation mark that opens this cell is never closed.</source>
        <translation>このセルの先頭の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of %1 columns.</source>
        <translation>シートの列数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>This is the export&apos;s own source file, which an export never overwrites.</source>
        <translation>これはエクスポート元のファイルのため、エクスポートでは上書きできません。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>The file cannot be written, and is unchanged: %1.</source>
        <translation>ファイルに書き込めません（内容は変更されていません）: %1。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, and only an ordinary file can be written.</source>
        <translation>これはデバイスまたはパイプです。書き込めるのは通常のファイルだけです。</translation>
    </message>
    <message>
        <source>The name of a level&apos;s file must end in .tmx or .tmj for Tiled, or in .txt for text.</source>
        <translation>レベルのファイル名の末尾は、Tiled なら .tmx か .tmj、テキストなら .txt にしてください。</translation>
    </message>
    <message>
        <source>The tileset&apos;s picture “%1” could not be put beside it. %2</source>
        <translation>タイルセットの画像「%1」を同じ場所に保存できませんでした。%2</translation>
    </message>
    <message>
        <source>The level has no tiles to export.</source>
        <translation>レベルにエクスポートするタイルがありません。</translation>
    </message>
    <message>
        <source>This is not a tile. Mend it before exporting.</source>
        <translation>これはタイルではありません。エクスポートの前に修正してください。</translation>
    </message>
    <message>
        <source>“%1” is not a cell, so it has no place on a map. Mend it before exporting.</source>
        <translation>「%1」はマスではないため、マップに置けません。エクスポートの前に修正してください。</translation>
    </message>
    <message>
        <source>Only a vault can hold “?”, and what this would replace is a level.</source>
        <translation>「?」を置けるのは特別室だけですが、置き換え先はレベルです。</translation>
    </message>
    <message>
        <source>The file has no monsters, so the level keeps its own (%1) in their cells.</source>
        <translation>ファイルにモンスターがないため、レベルのモンスター（%1）は元のマスに残ります。</translation>
    </message>
    <message>
        <source>The file has no items, so the level keeps its own (%1) in their cells.</source>
        <translation>ファイルにアイテムがないため、レベルのアイテム（%1）は元のマスに残ります。</translation>
    </message>
    <message>
        <source>Only a vault can hold “?”, so the new level is a vault.</source>
        <translation>「?」を置けるのは特別室だけのため、新しいレベルは特別室になります。</translation>
    </message>
    <message>
        <source>This value is not one that a profile holds.</source>
        <translation>プロフィールには使えない値です。</translation>
    </message>
    <message>
        <source>It is of version %1, from a later release of Frostline.</source>
        <translation>新しい Frostline で作られたバージョン%1のものです。</translation>
    </message>
    <message>
        <source>There is no run to continue.</source>
        <translation>再開できるランがありません。</translation>
    </message>
    <message>
        <source>Another window is playing this project&apos;s run. Stop playing there, and you can continue here.</source>
        <translation>別のウィンドウでこのプロジェクトのランをプレイ中です。そちらのプレイを中断すると、ここで再開できます。</translation>
    </message>
    <message>
        <source>Nothing can be saved, because %1 cannot be written.</source>
        <translation>%1 に書き込めないため、何も保存できません。</translation>
    </message>
    <message>
        <source>The profile %1 has been left as it is. %2</source>
        <translation>プロフィール %1 は変更せずに残しました。%2</translation>
    </message>
    <message>
        <source>%1 was not saved. %2</source>
        <translation>%1 は保存されませんでした。%2</translation>
    </message>
    <message>
        <source>%1 cannot be moved to %2: %3.</source>
        <translation>%1 を %2 へ移動できません: %3。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルに書き込めません: %1。</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet&apos;s error, not a value. Mend the formula there.</source>
        <translation>%1 は値ではなく、表計算ソフトのエラーです。元の数式を修正してください。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or a number with three decimal places. Write it without a thousands separator, or with fewer decimal places.</source>
        <translation>「%1」は%2とも、小数点以下3桁の数とも読めます。桁区切りを外すか、小数点以下の桁数を減らしてください。</translation>
    </message>
    <message>
        <source>“%1” is a percentage, but this column holds whole numbers.</source>
        <translation>「%1」はパーセント表記ですが、この列の値は整数です。</translation>
    </message>
    <message>
        <source>A table holds at most 10,000 entries.</source>
        <translation>テーブルの項目は最大10,000件です。</translation>
    </message>
    <message>
        <source>The cell is far too long for a number or a choice.</source>
        <translation>セルの内容が、数値や選択肢としては長すぎます。</translation>
    </message>
    <message>
        <source>“%1” cannot become “%2” here. Rename it on its own screen, which also rewrites its uses.</source>
        <translation>ここでは「%1」を「%2」に変更できません。その項目の画面でIDを変更すると、使用箇所も書き換えられます。</translation>
    </message>
    <message>
        <source>The spreadsheet has cut this long cell short. Delete the column, and the project keeps what it has.</source>
        <translation>この長いセルは表計算ソフトで切り詰められています。列を削除すれば、プロジェクトの現在の内容が保たれます。</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of 100,000 rows.</source>
        <translation>シートの行数が上限の100,000を超えています。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Some that are: UTF-8, UTF-16, Shift_JIS, windows-1252.</source>
        <translation>「%1」は不明なエンコーディングです。使用できる例: UTF-8、UTF-16、Shift_JIS、windows-1252。</translation>
    </message>
    <message>
        <source>The file is not %1 text. Save it as “CSV UTF-8”, or name its encoding, such as Shift_JIS or UTF-16 (--encoding on the command line).</source>
        <translation>ファイルが %1 のテキストではありません。「CSV UTF-8」で保存するか、Shift_JIS や UTF-16 などのエンコーディングを指定してください（コマンドラインでは --encoding）。</translation>
    </message>
    <message>
        <source>This is a workbook or another ZIP file. Save the sheet as “CSV UTF-8”.</source>
        <translation>これはブックまたはその他の ZIP ファイルです。シートを「CSV UTF-8」で保存してください。</translation>
    </message>
    <message>
        <source>The row has values, but no id.</source>
        <translation>この行には値がありますが、IDがありません。</translation>
    </message>
    <message>
        <source>“%1” is in row %2 as well. Keep only one.</source>
        <translation>「%1」は%2行目にもあります。1つだけ残してください。</translation>
    </message>
    <message>
        <source>“%1” has no header above it. If a cell of this row holds the separator, put it in quotation marks.</source>
        <translation>「%1」の列に見出しがありません。この行に区切り文字を含むセルがあれば、引用符で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” was vermin. It now has Intents, and so opens a battle.</source>
        <translation>「%1」は雑魚でしたが、Intent を持ったため戦闘が発生するようになります。</translation>
    </message>
    <message>
        <source>None of the first 100 rows is a header with a column “id”. Cells must be separated by commas, semicolons or tabs, in the encoding chosen.</source>
        <translation>最初の100行に、「id」列を含む見出し行がありません。選択したエンコーディングで、セルをカンマ、セミコロン、タブのいずれかで区切ってください。</translation>
    </message>
    <message>
        <source>The table “%1” needs a column “%2”.</source>
        <translation>テーブル「%1」には列「%2」が必要です。</translation>
    </message>
    <message>
        <source>An earlier column is also “%1”. Keep only one.</source>
        <translation>前の列にも「%1」があります。1つだけ残してください。</translation>
    </message>
    <message>
        <source>The table “%1” has no such column. Start the header with # to have it left out.</source>
        <translation>テーブル「%1」にこの列はありません。除外するには見出しを # で始めてください。</translation>
    </message>
    <message>
        <source>This is a column of “%2”, not of “%1”. Choose that table, or start the header with # to have it left out.</source>
        <translation>これは「%1」ではなく「%2」の列です。そのテーブルを選ぶか、見出しを # で始めて除外してください。</translation>
    </message>
    <message>
        <source>The table “%1” has no such column, so it is left out.</source>
        <translation>テーブル「%1」にこの列はないため、除外します。</translation>
    </message>
    <message>
        <source>This %1 has no “%2”.</source>
        <translation>この %1 には「%2」がありません。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %3 to %4, not “%2”.</source>
        <translation>「%1」は%3～%4の整数にしてください（現在は「%2」）。</translation>
    </message>
    <message>
        <source>“%1” must be a number from -%3 to %3, not “%2”.</source>
        <translation>「%1」は-%3～%3の数値にしてください（現在は「%2」）。</translation>
    </message>
    <message>
        <source>This is not a Tiled %1: its outermost part is “%2”.</source>
        <translation>Tiled の %1 ではありません。最も外側の要素が「%2」です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>正しい XML ではありません: %1</translation>
    </message>
    <message>
        <source>The file ends too early. Was it cut off?</source>
        <translation>ファイルの末尾が欠けています。途中で切れていませんか？</translation>
    </message>
    <message>
        <source>It declares XML entities, which no file of Tiled&apos;s does.</source>
        <translation>XML エンティティが宣言されています。Tiled のファイルにはないものです。</translation>
    </message>
    <message>
        <source>Its parts are nested deeper than the limit of %1.</source>
        <translation>要素の入れ子の深さが上限の%1を超えています。</translation>
    </message>
    <message>
        <source>It has more parts than the limit of %1.</source>
        <translation>要素の数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>It has more JSON objects and lists than the limit of %1.</source>
        <translation>JSON のオブジェクトとリストの数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>“%1” is not the number of a tile.</source>
        <translation>「%1」はタイルの番号ではありません。</translation>
    </message>
    <message>
        <source>This must be a JSON object.</source>
        <translation>JSON オブジェクトにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>「%1」はリストにしてください。</translation>
    </message>
    <message>
        <source>The layer data holds only %1 of its %2 cells. Was it cut off?</source>
        <translation>レイヤーのデータが%2マス中%1マス分しかありません。途中で切れていませんか？</translation>
    </message>
    <message>
        <source>The layer data holds more than the %1 cells that its size calls for.</source>
        <translation>レイヤーのデータが、サイズに対応する%1マス分を超えています。</translation>
    </message>
    <message>
        <source>The layer&apos;s %1 data is damaged or cut off.</source>
        <translation>レイヤーの %1 データが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Tiled&apos;s are csv and base64.</source>
        <translation>エンコーディング「%1」は不明です。Tiled で使われるのは csv と base64 です。</translation>
    </message>
    <message>
        <source>The compression “%1” is unknown. Tiled&apos;s are gzip, zlib and zstd.</source>
        <translation>圧縮形式「%1」は不明です。Tiled で使われるのは gzip、zlib、zstd です。</translation>
    </message>
    <message>
        <source>These custom properties of the map are no fields of a level, and are left out: %1.</source>
        <translation>マップの次のカスタムプロパティは、レベルのフィールドではないため除外します: %1。</translation>
    </message>
    <message>
        <source>The map&apos;s property “%1” is left out. %2</source>
        <translation>マップのプロパティ「%1」は除外します。%2</translation>
    </message>
    <message>
        <source>This is not a Tiled map: it has no “orientation”.</source>
        <translation>Tiled マップではありません。「orientation」がありません。</translation>
    </message>
    <message>
        <source>The map is %1, and only orthogonal maps can be imported.</source>
        <translation>このマップは %1 です。インポートできるのは orthogonal（直交）のマップだけです。</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells, and a level can be at most %3 × %3.</source>
        <translation>マップは%1 × %2マスですが、レベルは最大%3 × %3マスです。</translation>
    </message>
    <message>
        <source>With these tiles the map spans %1 × %2 cells, and a level can be at most %3 × %3. Is there a stray tile far from the rest?</source>
        <translation>これらのタイルを含めるとマップは%1 × %2マスになりますが、レベルは最大%3 × %3マスです。離れた場所に余分なタイルがありませんか？</translation>
    </message>
    <message>
        <source>The layers hold more cells in all than the limit of %1.</source>
        <translation>レイヤーのマスの総数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The objects have more points in all than the limit of %1.</source>
        <translation>オブジェクトの点の総数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The map uses more different tiles than the limit of %1.</source>
        <translation>マップで使われているタイルの種類が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The map is infinite and shows no tiles.</source>
        <translation>無限マップですが、表示されているタイルがありません。</translation>
    </message>
    <message>
        <source>The layer has no data.</source>
        <translation>レイヤーにデータがありません。</translation>
    </message>
    <message>
        <source>No tileset of the map has the tile numbered %1.</source>
        <translation>マップのどのタイルセットにも、番号%1のタイルがありません。</translation>
    </message>
    <message>
        <source>What is hidden in Tiled is left out: %1.</source>
        <translation>Tiled で非表示のものは除外します: %1。</translation>
    </message>
    <message>
        <source>Layers that hold neither tiles nor objects are left out: %1.</source>
        <translation>タイルもオブジェクトもないレイヤーは除外します: %1。</translation>
    </message>
    <message>
        <source>The custom properties of layers and objects are left out: %1.</source>
        <translation>レイヤーとオブジェクトのカスタムプロパティは除外します: %1。</translation>
    </message>
    <message>
        <source>The map is infinite. Its cell %1 is the level&apos;s 0,0.</source>
        <translation>無限マップです。マップのマス %1 がレベルの 0,0 になります。</translation>
    </message>
    <message>
        <source>Without a mapping, an empty cell is wall. Such cells: %1.</source>
        <translation>マッピングがない場合、空のマスは壁になります。該当するマス: %1。</translation>
    </message>
    <message>
        <source>Without a known class or a mapping, a tile is floor. Such tiles (%2): %1.</source>
        <translation>既知のクラスもマッピングもないタイルは床になります。該当するタイル（%2）: %1。</translation>
    </message>
    <message>
        <source>Tiles outside the map are left out (%2), at %1.</source>
        <translation>マップの外のタイルは除外します（%2）。位置: %1。</translation>
    </message>
    <message>
        <source>An object counts for one cell, however large it is: %1.</source>
        <translation>オブジェクトは大きさに関係なく1マスとして扱います: %1。</translation>
    </message>
    <message>
        <source>A patrol is a line that begins in its monster&apos;s cell. These are left out (%2): %1.</source>
        <translation>巡回は、モンスターのマスから始まる線で表します。次のものは除外します（%2）: %1。</translation>
    </message>
    <message>
        <source>The map shows nothing that these mappings name: %1.</source>
        <translation>次のマッピングに該当するものがマップにありません: %1。</translation>
    </message>
    <message>
        <source>A level can hold at most %1 monsters and as many items, and a patrol as many waypoints.</source>
        <translation>レベルのモンスターとアイテム、および1つの巡回の経由点は、それぞれ最大%1です。</translation>
    </message>
    <message>
        <source>Write WHAT=TILE, such as dungeon:12=wall. WHAT is TILESET:ID, TILESET:FIRST..LAST, class:NAME, empty or other.</source>
        <translation>dungeon:12=wall のように WHAT=TILE の形で書いてください。WHAT は TILESET:ID、TILESET:FIRST..LAST、class:NAME、empty、other のいずれかです。</translation>
    </message>
    <message>
        <source>“%1” is not a tile. The tiles are wall, floor, door, chasm, start, stairs, key_a to key_f, lock_a to lock_f, keep and ignore.</source>
        <translation>「%1」はタイルではありません。使えるのは wall、floor、door、chasm、start、stairs、key_a～key_f、lock_a～lock_f、keep、ignore です。</translation>
    </message>
    <message>
        <source>A range of IDs must rise, such as 3..7.</source>
        <translation>IDの範囲は 3..7 のように昇順にしてください。</translation>
    </message>
    <message>
        <source>An empty cell has nothing under it, so it cannot be ignored.</source>
        <translation>空のマスの下には何もないため、無視できません。</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be used. %2</source>
        <translation>タイルセット「%1」は使用できません。%2</translation>
    </message>
    <message>
        <source>The template “%1” cannot be used. %2</source>
        <translation>テンプレート「%1」は使用できません。%2</translation>
    </message>
    <message>
        <source>It holds no object.</source>
        <translation>オブジェクトが含まれていません。</translation>
    </message>
    <message>
        <source>There are more tilesets than the limit of %1.</source>
        <translation>タイルセットの数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The clipboard has %1 × %2 cells, and there is room for %3 × %4 from here. To add rows, copy the header with its “id” too.</source>
        <translation>クリップボードには%1 × %2のセルがありますが、ここから貼り付けられるのは%3 × %4までです。行を追加するには、「id」を含む見出しもコピーしてください。</translation>
    </message>
    <message>
        <source>The clipboard has more than the limit of 100,000 rows.</source>
        <translation>クリップボードの行数が上限の100,000行を超えています。</translation>
    </message>
    <message>
        <source>Type one whole number, or “depth: value” for each of several depths, such as “1: 8, 5: 12”.</source>
        <translation>整数を1つ入力するか、「1: 8, 5: 12」のように深度ごとに「深度: 値」を入力してください。</translation>
    </message>
    <message>
        <source>Type red, green and blue from 0 to 1, such as “0.7, 0.9, 1”.</source>
        <translation>「0.7, 0.9, 1」のように、赤・緑・青を0～1で入力してください。</translation>
    </message>
    <message>
        <source>A copy needs another name than the project&apos;s own file.</source>
        <translation>コピーには、プロジェクト自体のファイルとは別の名前が必要です。</translation>
    </message>
    <message>
        <source>Runs when gems of this kind clear, with “tiles” set to their count. Each also gives ink.</source>
        <translation>この種類のジェムが消えたときに実行され、「tiles」にその個数が入ります。インクも得られます。</translation>
    </message>
    <message>
        <source>Ink per gem</source>
        <translation>ジェム1個のインク</translation>
    </message>
    <message>
        <source>What each matched gem gives, besides its effects.</source>
        <translation>マッチしたジェム1個につき、作用とは別に得られる量です。</translation>
    </message>
    <message>
        <source>Enemies join within</source>
        <translation>敵が加わる距離</translation>
    </message>
    <message>
        <source>When a battle opens, enemies in sight that are this near on foot join it.</source>
        <translation>戦闘の開始時、視界内にいて歩いてこの距離以内の敵が加わります。</translation>
    </message>
    <message>
        <source>What a run is worth when it ends.</source>
        <translation>ランの終了時に得られる点数です。</translation>
    </message>
    <message>
        <source>Each depth</source>
        <translation>深度ごと</translation>
    </message>
    <message>
        <source>Times the depth at which the run ended.</source>
        <translation>ランが終わった深度に掛けます。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Each battle won</source>
        <translation>勝った戦闘ごと</translation>
    </message>
    <message>
        <source>Vermin slain in the dungeon do not count.</source>
        <translation>ダンジョンで倒した雑魚は数えません。</translation>
    </message>
    <message>
        <source>Added once if the run is won.</source>
        <translation>ランに勝利すると1回加算されます。</translation>
    </message>
    <message>
        <source>“%1” is about a bot&apos;s run, and this is a search of floors. Choose a bot (--bot) to use it.</source>
        <translation>「%1」はボットのランについての名前ですが、これはフロアの検索です。使うにはボット（--bot）を選んでください。</translation>
    </message>
    <message>
        <source>“%1” has no start. Point at the cell to start in, or give it with --cell.</source>
        <translation>「%1」には開始地点がありません。開始するマスをポイントするか、--cell で指定してください。</translation>
    </message>
    <message>
        <source>Seed %2, depth %3: the floor has no room for all of “%1”. Make the encounter smaller, or the floor larger.</source>
        <translation>シード %2、深度%3: フロアに「%1」の全員を置く場所がありません。エンカウントを小さくするか、フロアを広げてください。</translation>
    </message>
    <message>
        <source>The file was written, but the disk did not confirm it, so a power cut could bring the old one back: %1.</source>
        <translation>ファイルは書き込みましたが、ディスクから確認が取れないため、電源が切れると以前の内容に戻るおそれがあります: %1。</translation>
    </message>
    <message>
        <source>git could not be run: %1. Is it installed?</source>
        <translation>git を実行できません: %1。インストールされていますか？</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>git からのメッセージ: %1</translation>
    </message>
    <message>
        <source>Another of git&apos;s attribute files gives this file another way to merge. Remove its “merge” attribute there.</source>
        <translation>git の別の属性ファイルが、このファイルに別のマージ方法を指定しています。そちらの「merge」属性を削除してください。</translation>
    </message>
    <message>
        <source>This is a project, which only a project overwrites.</source>
        <translation>これはプロジェクトのため、プロジェクト以外では上書きできません。</translation>
    </message>
    <message>
        <source>This is a replay, which only a replay overwrites.</source>
        <translation>これはリプレイのため、リプレイ以外では上書きできません。</translation>
    </message>
    <message>
        <source>“%1” has question marks in place of its letters: the sheet was saved in an encoding that lacks them, as windows-1252 lacks Japanese. Save the original sheet again, as “CSV UTF-8”.</source>
        <translation>「%1」は文字が疑問符に置き換わっています。windows-1252 に日本語がないように、その文字を持たない文字コードでシートが保存されました。元のシートを「CSV UTF-8」で保存し直してください。</translation>
    </message>
    <message>
        <source>These objects count, though Tiled draws another tile over them (%2): %1.</source>
        <translation>次のオブジェクトは Tiled では別のタイルに隠れていますが、有効として扱います (%2): %1。</translation>
    </message>
    <message>
        <source>A run that starts from a state takes no other option.</source>
        <translation>状態から始めるランには、ほかのオプションを指定できません。</translation>
    </message>
    <message>
        <source>A state has no such key, or the project and the rest of the state give it another value. Leave it out.</source>
        <translation>状態にこのキーはないか、プロジェクトと状態のほかの部分から別の値になります。省いてください。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>跨ぎ</translation>
    </message>
    <message>
        <source>No run can be played down to depth %1 while this has an error, so there are no arrivals to start from.</source>
        <translation>ここにエラーがある間は深度%1までランを進められないため、開始に使う到着状態がありません。</translation>
    </message>
    <message>
        <source>The dungeon ends at depth %2, so there are no arrivals at depth %1.</source>
        <translation>ダンジョンは深度%2で終わるため、深度%1の到着状態はありません。</translation>
    </message>
    <message>
        <source>The target is not confirmed: on fresh seeds, the interval is not all within the tolerance. Try more seeds, or a wider tolerance.</source>
        <translation>目標は確認できませんでした。新しいシードでは、区間の全体が許容差に収まりません。シードを増やすか、許容差を広げてください。</translation>
    </message>
    <message>
        <source>This was played by version %1 of the bots, and the other reports by version %2. Simulate the older seeds again.</source>
        <translation>これはバージョン%1のボットが、ほかのレポートはバージョン%2のボットがプレイしたものです。古い方のシードをもう一度シミュレートしてください。</translation>
    </message>
    <message>
        <source>Too few runs reach depth %1 to start from: %2 of the bot’s first %3. Try a stronger bot.</source>
        <translation>深度%1に届くランが、開始に使うには少なすぎます。ボットの最初の%3ランのうち%2ランです。より強いボットを試してください。</translation>
    </message>
    <message>
        <source>--table: “%1” is not one of: %2.</source>
        <translation>--table:「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>A hazard holds that gem, so it cannot be swapped.</source>
        <translation>障害物がそのジェムを押さえているため、入れ替えられません。</translation>
    </message>
    <message>
        <source>You have a choice to make first.</source>
        <translation>先に選択を済ませてください。</translation>
    </message>
    <message>
        <source>There is no choice to make.</source>
        <translation>選ぶものがありません。</translation>
    </message>
    <message>
        <source>That is not on offer.</source>
        <translation>それは提示されていません。</translation>
    </message>
    <message>
        <source>You must take one of these.</source>
        <translation>どれかひとつを選ぶ必要があります。</translation>
    </message>
    <message>
        <source>You cannot pay for that.</source>
        <translation>支払いが足りません。</translation>
    </message>
    <message>
        <source>You do not meet its condition.</source>
        <translation>条件を満たしていません。</translation>
    </message>
    <message>
        <source>*= scales a number or a curve, and the project has neither here.</source>
        <translation>*= は数値かカーブに掛けるものですが、ここにはどちらもありません。</translation>
    </message>
    <message>
        <source>The factor after *= must be a number from 0 to %2, not “%1”.</source>
        <translation>*= の後の倍率は 0 から %2 までの数値にしてください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>One thing that the player may take.</source>
        <translation>プレイヤーが選べるもののひとつ。</translation>
    </message>
    <message>
        <source>Options are drawn by their weights, without replacement. 0 never comes up.</source>
        <translation>選択肢は重みに従って重複なしで引かれます。0 は出ません。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Paid from the choice&apos;s currency. With too little, the option cannot be taken.</source>
        <translation>選択の通貨で支払います。足りなければ選べません。</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A condition, such as $coins &gt;= 5. While it fails, the option is shown but cannot be taken.</source>
        <translation>$coins &gt;= 5 のような条件。満たさない間、選択肢は表示されますが選べません。</translation>
    </message>
    <message>
        <source>Runs when the player takes it.</source>
        <translation>プレイヤーが選んだときに実行されます。</translation>
    </message>
    <message>
        <source>What each costs, unless it has a price of its own.</source>
        <translation>個別の価格がないものの価格。</translation>
    </message>
    <message>
        <source>The weights by which they are drawn among the options.</source>
        <translation>選択肢の中から引かれるときの重み。</translation>
    </message>
    <message>
        <source>Own prices</source>
        <translation>個別の価格</translation>
    </message>
    <message>
        <source>For those that cost more or less than the rest.</source>
        <translation>ほかより高い、または安いもののために。</translation>
    </message>
    <message>
        <source>What this one costs.</source>
        <translation>これの価格。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>A number that any effect reads as $ and its id.</source>
        <translation>どの作用からも $ と ID で読める数値。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>What it stands for.</source>
        <translation>それが表す値。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>A number that lasts the run, such as money or a flag.</source>
        <translation>お金やフラグなど、ランの間続く数値。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>Its value when a run begins.</source>
        <translation>ラン開始時の値。</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Whether players see it beside their HP.</source>
        <translation>プレイヤーの HP の横に表示するかどうか。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>A reward, a shop or a shrine: options of which the player takes one.</source>
        <translation>報酬、店、祠など。プレイヤーが選択肢からひとつを選びます。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>How many different options are drawn.</source>
        <translation>引かれる選択肢の数。</translation>
    </message>
    <message>
        <source>options</source>
        <translation>個</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>The counter that prices are paid from.</source>
        <translation>価格の支払いに使うカウンター。</translation>
    </message>
    <message>
        <source>May be skipped</source>
        <translation>スキップ可</translation>
    </message>
    <message>
        <source>The player may take nothing.</source>
        <translation>プレイヤーは何も選ばなくてもかまいません。</translation>
    </message>
    <message>
        <source>Stays open</source>
        <translation>開いたまま</translation>
    </message>
    <message>
        <source>As in a shop, the player may take each option once, and leaves when done.</source>
        <translation>店のように、各選択肢を一度ずつ選べ、済んだら立ち去ります。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Options with effects of their own.</source>
        <translation>独自の作用を持つ選択肢。</translation>
    </message>
    <message>
        <source>Pages on offer</source>
        <translation>提示するページ</translation>
    </message>
    <message>
        <source>Each is an option that adds the page to the deck.</source>
        <translation>それぞれが、そのページをデッキに加える選択肢になります。</translation>
    </message>
    <message>
        <source>Items on offer</source>
        <translation>提示するアイテム</translation>
    </message>
    <message>
        <source>Each is an option that puts the item in the pack.</source>
        <translation>それぞれが、そのアイテムを持ち物に入れる選択肢になります。</translation>
    </message>
    <message>
        <source>At round end</source>
        <translation>ラウンド終了時</translation>
    </message>
    <message>
        <source>When an ally dies</source>
        <translation>仲間が倒れたとき</translation>
    </message>
    <message>
        <source>When ice melts</source>
        <translation>氷が溶けたとき</translation>
    </message>
    <message>
        <source>A table of this kind that names this one draws from these.</source>
        <translation>この表を挙げた同じ種類の表は、ここから引きます。</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>It runs once a battle, and is spent only when one of its effects runs.</source>
        <translation>戦闘ごとに一度だけ実行され、作用のどれかが実行されたときだけ使用済みになります。</translation>
    </message>
    <message>
        <source>There is no number %1 in this text, which has %2. They count from 1.</source>
        <translation>この文に %1 番目の数値はありません（全部で %2 個）。1 から数えます。</translation>
    </message>
    <message>
        <source>A number in effect text cannot be below 0.</source>
        <translation>作用の文中の数値は 0 未満にできません。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>威力</translation>
    </message>
    <message>
        <source>Multiplies the damage of its Intents, rounded up or down by chance so that the mean is exact.</source>
        <translation>Intent のダメージに掛ける倍率。平均が正確になるよう、確率で切り上げか切り捨てをします。</translation>
    </message>
    <message>
        <source>On victory</source>
        <translation>勝利時</translation>
    </message>
    <message>
        <source>Runs on the player&apos;s side once it is defeated and any battle is over, such as “gain coins 5”.</source>
        <translation>倒されて戦闘が終わった後、プレイヤー側で実行されます。例:「gain coins 5」。</translation>
    </message>
    <message>
        <source>“%1” is no group. Write a table of entities and then [*], [tag=WORD] or [FIELD=VALUE].</source>
        <translation>「%1」はグループではありません。エンティティの表の後に [*]、[tag=WORD]、[FIELD=VALUE] のどれかを書いてください。</translation>
    </message>
    <message>
        <source>The group is empty: nothing matches it and has this field.</source>
        <translation>グループが空です。条件に合い、この項目を持つものがありません。</translation>
    </message>
    <message>
        <source>A match beside it</source>
        <translation>隣でのマッチ</translation>
    </message>
    <message>
        <source>A match on it</source>
        <translation>その上でのマッチ</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>どちらでも</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Something that lands on the board, as ice does.</source>
        <translation>氷のように盤に落ちてくるもの。</translation>
    </message>
    <message>
        <source>Blocks swaps</source>
        <translation>入れ替えを妨げる</translation>
    </message>
    <message>
        <source>The gem under it cannot be swapped. Unless the hazard moves with it, that gem does not fall either.</source>
        <translation>下のジェムは入れ替えられません。障害物が一緒に動くのでなければ、そのジェムは落下もしません。</translation>
    </message>
    <message>
        <source>Blocks matches</source>
        <translation>マッチを妨げる</translation>
    </message>
    <message>
        <source>The gem under it is in no line.</source>
        <translation>下のジェムはどの列にも数えられません。</translation>
    </message>
    <message>
        <source>Moves with its gem</source>
        <translation>ジェムと一緒に動く</translation>
    </message>
    <message>
        <source>It rides along when its gem is swapped or falls. Otherwise it stays on its cell.</source>
        <translation>ジェムが入れ替わったり落ちたりすると一緒に動きます。そうでなければマスに留まります。</translation>
    </message>
    <message>
        <source>Cleared by</source>
        <translation>除去の方法</translation>
    </message>
    <message>
        <source>Which matches take a layer off it.</source>
        <translation>どのマッチで層がひとつ減るか。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>How many matches it takes to clear.</source>
        <translation>除去に必要なマッチの回数。</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>回</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>It goes off when the player has ended this many rounds. 0 is never.</source>
        <translation>プレイヤーがこの回数のラウンドを終えると発動します。0 なら発動しません。</translation>
    </message>
    <message>
        <source>When it goes off</source>
        <translation>発動時</translation>
    </message>
    <message>
        <source>Runs on the enemies&apos; side, before their Intents: “foe” is the player.</source>
        <translation>敵側で、Intent の前に実行されます。「foe」はプレイヤーです。</translation>
    </message>
    <message>
        <source>When cleared</source>
        <translation>除去時</translation>
    </message>
    <message>
        <source>Runs on the player&apos;s side when the player takes its last layer off in battle.</source>
        <translation>戦闘中にプレイヤーが最後の層を取り除いたとき、プレイヤー側で実行されます。</translation>
    </message>
    <message>
        <source>The chance that an Intent which deals damage puts one on a random cell.</source>
        <translation>ダメージを与える Intent が、ランダムなマスにこれを置く確率。</translation>
    </message>
    <message>
        <source>Attacks in earlier battles of the run never spawn it.</source>
        <translation>ランのこれより前の戦闘では、攻撃で発生しません。</translation>
    </message>
    <message>
        <source>Weights that zones, drops and choices share, by having its id as an entry.</source>
        <translation>ゾーン、ドロップ、選択が ID を項目に挙げて共有する重み。</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Numbers that effects share: “damage $pinch”.</source>
        <translation>作用が共有する数値:「damage $pinch」。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>Numbers that last the run: “gain coins 3”, “$coins”.</source>
        <translation>ランの間続く数値:「gain coins 3」、「$coins」。</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>What can land on the board besides ice.</source>
        <translation>氷のほかに盤に落ちてくるもの。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>What “offer” can put before the player.</source>
        <translation>「offer」でプレイヤーに提示できるもの。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>重み表</translation>
    </message>
    <message>
        <source>Named weight tables.</source>
        <translation>名前の付いた重みの表。</translation>
    </message>
    <message>
        <source>Runs after every battle won in the dungeon, such as “gain coins 3; offer reward”.</source>
        <translation>ダンジョンで戦闘に勝つたびに実行されます。例:「gain coins 3; offer reward」。</translation>
    </message>
    <message>
        <source>Own ice chance</source>
        <translation>独自の氷の確率</translation>
    </message>
    <message>
        <source>Without this, ice spawns here at the project&apos;s chance.</source>
        <translation>これがなければ、ここでもプロジェクトの確率で氷が発生します。</translation>
    </message>
    <message>
        <source>Own hazard chances</source>
        <translation>独自の障害物の確率</translation>
    </message>
    <message>
        <source>Hazards that spawn here at another chance than their own.</source>
        <translation>ここでは本来と違う確率で発生する障害物。</translation>
    </message>
    <message>
        <source>Turn into another enemy</source>
        <translation>別の敵に変身する</translation>
    </message>
    <message>
        <source>Call more enemies</source>
        <translation>敵を呼ぶ</translation>
    </message>
    <message>
        <source>Put a hazard on random cells</source>
        <translation>ランダムなマスに障害物を置く</translation>
    </message>
    <message>
        <source>Remove hazards, oldest first</source>
        <translation>障害物を古い順に取り除く</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>カウンターを増やす</translation>
    </message>
    <message>
        <source>Take from a counter</source>
        <translation>カウンターを減らす</translation>
    </message>
    <message>
        <source>Offer the player a choice</source>
        <translation>プレイヤーに選択を提示する</translation>
    </message>
    <message>
        <source>Add a page to the deck</source>
        <translation>デッキにページを加える</translation>
    </message>
    <message>
        <source>Have the player pick pages to lose</source>
        <translation>失うページをプレイヤーに選ばせる</translation>
    </message>
    <message>
        <source>Put an item in the pack</source>
        <translation>持ち物にアイテムを入れる</translation>
    </message>
    <message>
        <source>“to” must be followed by self, foe, all, crossed or allies.</source>
        <translation>「to」の後には self、foe、all、crossed、allies のどれかが必要です。</translation>
    </message>
    <message>
        <source>“%1” must be followed by an id.</source>
        <translation>「%1」の後には ID が必要です。</translation>
    </message>
    <message>
        <source>“%1” works only in an enemy&apos;s Intents and traits.</source>
        <translation>「%1」は敵の Intent と特性でだけ使えます。</translation>
    </message>
    <message>
        <source>the other enemies</source>
        <translation>ほかの敵</translation>
    </message>
    <message>
        <source>longest line</source>
        <translation>最長の列</translation>
    </message>
    <message>
        <source>how many of this hazard landed</source>
        <translation>この障害物が落ちた数</translation>
    </message>
    <message>
        <source>Hazards a battle</source>
        <translation>戦闘あたりの障害物</translation>
    </message>
    <message>
        <source>How many landed on the board, for each battle fought.</source>
        <translation>盤に落ちた数（戦闘 1 回あたり）。</translation>
    </message>
    <message>
        <source>how many of this hazard went off</source>
        <translation>この障害物が発動した数</translation>
    </message>
    <message>
        <source>Hazards that went off</source>
        <translation>発動した障害物</translation>
    </message>
    <message>
        <source>The share of those that landed which went off.</source>
        <translation>落ちたもののうち発動した割合。</translation>
    </message>
    <message>
        <source>how often this option was taken</source>
        <translation>この選択肢が選ばれた回数</translation>
    </message>
    <message>
        <source>Pick rate</source>
        <translation>選択率</translation>
    </message>
    <message>
        <source>The share of the times it was shown that it was taken.</source>
        <translation>提示された回数のうち選ばれた割合。</translation>
    </message>
    <message>
        <source>This is effect text, so name one of its numbers, such as %1.</source>
        <translation>これは作用の文です。%1 のように、その中の数値を指定してください。</translation>
    </message>
    <message>
        <source>Nothing in it has a weight above 0, so it is never shown.</source>
        <translation>重みが 0 より大きいものがないため、提示されません。</translation>
    </message>
    <message>
        <source>The choices have more than %1 options in all.</source>
        <translation>選択肢が全部で %1 個を超えています。</translation>
    </message>
    <message>
        <source>It has a price, so the choice needs a currency.</source>
        <translation>価格があるため、選択に通貨が必要です。</translation>
    </message>
    <message>
        <source>Its weight is 0 at every depth, so it never comes up.</source>
        <translation>どの深度でも重みが 0 のため、出ることがありません。</translation>
    </message>
    <message>
        <source>This condition can never hold, so the option can never be taken.</source>
        <translation>この条件は成り立たないため、この選択肢は選べません。</translation>
    </message>
    <message>
        <source>This can never hold, since “%1” is always from %2 to %3. So the option can never be taken.</source>
        <translation>「%1」は常に %2 から %3 なので、これは成り立ちません。そのためこの選択肢は選べません。</translation>
    </message>
    <message>
        <source>It can never be taken: “%1” starts at %2, and nothing gains any.</source>
        <translation>選ぶことができません。「%1」は %2 から始まり、増やすものがありません。</translation>
    </message>
    <message>
        <source>The price is paid before the effects run, so this spends “%1” a second time.</source>
        <translation>価格は作用の前に支払われるため、これは「%1」を二重に消費します。</translation>
    </message>
    <message>
        <source>The player has no allies, so this trait never runs.</source>
        <translation>プレイヤーには仲間がいないため、この特性は実行されません。</translation>
    </message>
    <message>
        <source>It blocks matches, so no match is ever on it.</source>
        <translation>マッチを妨げるため、その上でマッチは起きません。</translation>
    </message>
    <message>
        <source>With a countdown of 0 it never goes off, so these effects never run.</source>
        <translation>カウントダウンが 0 なので発動せず、これらの作用は実行されません。</translation>
    </message>
    <message>
        <source>It rises as “%1”, which leads back to this form, so it may never die for good. Make one trait of the circle “once”.</source>
        <translation>「%1」として復活し、それがこの形態に戻るため、倒しきれないおそれがあります。循環する特性のひとつを「一度だけ」にしてください。</translation>
    </message>
    <message>
        <source>It summons “%1”, which leads to this summons again, so enemies may come without end.</source>
        <translation>「%1」を召喚し、それがまたこの召喚につながるため、敵が際限なく現れるおそれがあります。</translation>
    </message>
    <message>
        <source>“%1” is vermin and cannot be in a battle, so there this does nothing.</source>
        <translation>「%1」は雑魚で戦闘には加われないため、戦闘中は何も起きません。</translation>
    </message>
    <message>
        <source>An enemy cannot read the counter “%1”: of the player&apos;s side, enemies know only the marker. Use a constant, or let it become another enemy.</source>
        <translation>敵はカウンター「%1」を読めません。プレイヤー側について敵が知るのは刻だけです。定数を使うか、別の敵に変身させてください。</translation>
    </message>
    <message>
        <source>The table “%1” lists nothing of this kind, so it never comes up here.</source>
        <translation>重み表「%1」にはこの種類のものがないため、ここでは出ません。</translation>
    </message>
    <message>
        <source>“%1” is an id in %2 as well, and the two could not be told apart.</source>
        <translation>「%1」は %2 の ID でもあり、区別できません。</translation>
    </message>
    <message>
        <source>There is no counter “%1”.</source>
        <translation>カウンター「%1」はありません。</translation>
    </message>
    <message>
        <source>A counter must be from %2 to %3, not %1.</source>
        <translation>カウンターは %2 から %3 までです。%1 は使えません。</translation>
    </message>
    <message>
        <source>There is no choice “%1”.</source>
        <translation>選択「%1」はありません。</translation>
    </message>
    <message>
        <source>A single fight offers no choices.</source>
        <translation>単独の戦闘では選択は提示されません。</translation>
    </message>
    <message>
        <source>Only a single fight can start with an enemy&apos;s HP.</source>
        <translation>敵の HP を指定して始められるのは単独の戦闘だけです。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The project has no “%1” for this row to go in. Make or import that first.</source>
        <translation>この行の入れ先「%1」がプロジェクトにありません。先に作るかインポートしてください。</translation>
    </message>
    <message>
        <source>“%1” has a price, but is not in the table, so it is never on offer.</source>
        <translation>「%1」には価格がありますが表にないため、提示されません。</translation>
    </message>
    <message>
        <source>It offers “%1”, which leads back here at no cost, so a player can go round and round. Give one option of the circle a price or a condition.</source>
        <translation>「%1」を提示し、それが無償でここへ戻るため、何度でも繰り返せます。循環する選択肢のひとつに価格か条件を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is a named table, and one cannot list another.</source>
        <translation>「%1」は重み表です。重み表の中に別の重み表は挙げられません。</translation>
    </message>
    <message>
        <source>There is nothing to use here.</source>
        <translation>ここには使えるものがありません。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>objects of every kind</source>
        <translation>すべての種類の仕掛け</translation>
    </message>
    <message>
        <source>how many of this object</source>
        <translation>この仕掛けの数</translation>
    </message>
    <message>
        <source>the floor is laid out from this plan</source>
        <translation>フロアがこの間取りから作られている</translation>
    </message>
    <message>
        <source>A named table to draw from instead.</source>
        <translation>代わりに引く重み表。</translation>
    </message>
    <message>
        <source>From the zone</source>
        <translation>ゾーンから</translation>
    </message>
    <message>
        <source>Draws from the zone&apos;s own table instead.</source>
        <translation>代わりにゾーン自身の表から引きます。</translation>
    </message>
    <message>
        <source>The chance that it is there.</source>
        <translation>それが置かれる確率。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>A lever counts as a key only if it is always there.</source>
        <translation>レバーは、必ず置かれる場合にだけ鍵とみなされます。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>The cells that have this digit are floor or wall together.</source>
        <translation>この数字のマスは、そろって床か壁になります。</translation>
    </message>
    <message>
        <source>Chance of floor</source>
        <translation>床になる確率</translation>
    </message>
    <message>
        <source>Otherwise they are wall. In a set, this is its weight.</source>
        <translation>そうでなければ壁になります。セット内では重みになります。</translation>
    </message>
    <message>
        <source>One of the set</source>
        <translation>択一のセット</translation>
    </message>
    <message>
        <source>Of the groups that have the same word here, exactly one is floor.</source>
        <translation>ここに同じ語を持つグループのうち、ちょうどひとつが床になります。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Keyed by digit, from 1 to 9.</source>
        <translation>1 から 9 の数字をキーとします。</translation>
    </message>
    <message>
        <source># wall, . floor, + door, ~ chasm, &lt; start, &gt; stairs, a to f keys, A to F locks. 1 to 9 are groups that vary. In a vault, ? keeps what the generator made.</source>
        <translation># 壁、. 床、+ 扉、~ 裂け目、&lt; 開始位置、&gt; 階段、a〜f 鍵、A〜F 錠。1〜9 は変化するグループです。特別室では ? が生成された地形を残します。</translation>
    </message>
    <message>
        <source>A trap, a lever or an altar. It lies on floor, and blocks nothing.</source>
        <translation>罠、レバー、祭壇など。床の上にあり、何も妨げません。</translation>
    </message>
    <message>
        <source>The player uses it from its cell, or whoever enters the cell sets it off.</source>
        <translation>プレイヤーがそのマスで使うか、マスに入った者が作動させます。</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>開ける錠</translation>
    </message>
    <message>
        <source>It opens all locks of this letter on the floor, and so counts as their key.</source>
        <translation>フロアのこの文字の錠をすべて開けるため、その鍵とみなされます。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>It shows only when the player is beside it.</source>
        <translation>プレイヤーが隣に来たときに初めて見えます。</translation>
    </message>
    <message>
        <source>It is spent when it has been set off.</source>
        <translation>一度作動すると使用済みになります。</translation>
    </message>
    <message>
        <source>Both “self” and “foe” are whoever set it off.</source>
        <translation>「self」も「foe」も、作動させた者を指します。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>What this room gets besides its share of the zone&apos;s.</source>
        <translation>ゾーンからの分に加えて、この部屋に置かれるもの。</translation>
    </message>
    <message>
        <source>How many the room starts with.</source>
        <translation>部屋に最初からある数。</translation>
    </message>
    <message>
        <source>The weights by which each is chosen. If it is empty, the zone&apos;s are used.</source>
        <translation>それぞれを選ぶ重み。空ならゾーンの表を使います。</translation>
    </message>
    <message>
        <source>Shortest side</source>
        <translation>最短の辺</translation>
    </message>
    <message>
        <source>Without its walls.</source>
        <translation>壁を除きます。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最長の辺</translation>
    </message>
    <message>
        <source>With 0 it is 8, or as much more as its passages need.</source>
        <translation>0 なら 8、または通路に必要なだけの長さになります。</translation>
    </message>
    <message>
        <source>The room is this vault. If its entrances are too few or are not joined inside, it stands in a ring of floor.</source>
        <translation>部屋をこの特別室にします。入口が足りないか中でつながっていない場合は、周りを床で囲みます。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>One room of the plan.</source>
        <translation>間取りの部屋のひとつ。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>One room has the start, and one the stairs.</source>
        <translation>開始位置の部屋と階段の部屋がひとつずつ必要です。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>The key that lies here.</source>
        <translation>ここに置かれる鍵。</translation>
    </message>
    <message>
        <source>One that is always here. A lever counts as the key of its locks.</source>
        <translation>必ずここに置かれるもの。レバーはその錠の鍵とみなされます。</translation>
    </message>
    <message>
        <source>Where the editor draws it. It does not shape the floor.</source>
        <translation>エディターでの表示位置。フロアの形には影響しません。</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>A corridor between two rooms, which touches no other.</source>
        <translation>二つの部屋を結ぶ通路。ほかの通路には接しません。</translation>
    </message>
    <message>
        <source>From room</source>
        <translation>始点の部屋</translation>
    </message>
    <message>
        <source>The id of a room of this plan.</source>
        <translation>この間取りの部屋の ID。</translation>
    </message>
    <message>
        <source>To room</source>
        <translation>終点の部屋</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>It stands in the doorway of the second room.</source>
        <translation>終点の部屋の入口に置かれます。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>間取り</translation>
    </message>
    <message>
        <source>A floor as rooms and passages, laid out anew for each seed.</source>
        <translation>部屋と通路で描いたフロア。シードごとに配置し直されます。</translation>
    </message>
    <message>
        <source>Up to 32.</source>
        <translation>最大 32。</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>Up to 96. It must be possible to draw them without a crossing.</source>
        <translation>最大 96。交差せずに描ける必要があります。</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>間取り</translation>
    </message>
    <message>
        <source>Traps, levers and altars.</source>
        <translation>罠、レバー、祭壇。</translation>
    </message>
    <message>
        <source>Floors drawn as graphs.</source>
        <translation>グラフとして描いたフロア。</translation>
    </message>
    <message>
        <source>Scattered over each floor, away from walls while there is room.</source>
        <translation>各フロアに散らばります。空きがある間は壁から離して置かれます。</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>個</translation>
    </message>
    <message>
        <source>The weights by which each object is chosen.</source>
        <translation>それぞれの仕掛けを選ぶ重み。</translation>
    </message>
    <message>
        <source>Each floor lays out one of these.</source>
        <translation>各フロアはこのうちのひとつから作られます。</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>必須条件</translation>
    </message>
    <message>
        <source>A condition as in Find, such as “route_length &gt;= 60 and loops &gt;= 1”. A floor that fails it is made again.</source>
        <translation>検索と同じ形の条件。例: 「route_length &gt;= 60 and loops &gt;= 1」。満たさないフロアは作り直されます。</translation>
    </message>
    <message>
        <source>“%1” works only in battle, and no object is set off there.</source>
        <translation>「%1」は戦闘中にしか働きませんが、戦闘中に仕掛けは作動しません。</translation>
    </message>
    <message>
        <source>A plan may have %1 rooms and %2 passages.</source>
        <translation>間取りに置ける部屋は %1、通路は %2 までです。</translation>
    </message>
    <message>
        <source>No room has the start.</source>
        <translation>開始位置のある部屋がありません。</translation>
    </message>
    <message>
        <source>No room has the stairs.</source>
        <translation>階段のある部屋がありません。</translation>
    </message>
    <message>
        <source>The room “%1” has this role already.</source>
        <translation>この役割はすでに部屋「%1」にあります。</translation>
    </message>
    <message>
        <source>The plan has no room “%1”.</source>
        <translation>間取りに部屋「%1」はありません。</translation>
    </message>
    <message>
        <source>A passage must join two different rooms.</source>
        <translation>通路は別々の二つの部屋を結ぶ必要があります。</translation>
    </message>
    <message>
        <source>The shortest side, %1, is longer than the longest, %2.</source>
        <translation>最短の辺 %1 が最長の辺 %2 より長くなっています。</translation>
    </message>
    <message>
        <source>It has %1 passages, and at its largest has space for %2.</source>
        <translation>通路が %1 本ありますが、最大の大きさでも %2 本分しか場所がありません。</translation>
    </message>
    <message>
        <source>No passages lead from the start to this room.</source>
        <translation>開始位置からこの部屋へ通じる通路がありません。</translation>
    </message>
    <message>
        <source>However the rooms are placed, two of these passages must cross: %1. Remove one of them.</source>
        <translation>部屋をどう置いても、次の通路のうち二本が交差します: %1。どれかを削除してください。</translation>
    </message>
    <message>
        <source>No room has a key or a lever for lock %1.</source>
        <translation>錠 %1 の鍵もレバーも、どの部屋にもありません。</translation>
    </message>
    <message>
        <source>What opens lock %1 is behind that very lock.</source>
        <translation>錠 %1 を開けるものが、その錠の向こうにあります。</translation>
    </message>
    <message>
        <source>What opens lock %1 is behind lock %2, which cannot be opened first.</source>
        <translation>錠 %1 を開けるものが、先に開けられない錠 %2 の向こうにあります。</translation>
    </message>
    <message>
        <source>Lock %1 guards nothing: it can be walked round.</source>
        <translation>錠 %1 は何も守っていません。迂回できます。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the floor is too small for the rooms and corridors of the plan “%5”. Raise %4 (“%F”), or simplify the plan.</source>
        <translation>ゾーン %1、シード %2、深度 %3: 間取り「%5」の部屋と通路に対してフロアが小さすぎます。%4（「%F」）を大きくするか、間取りを簡単にしてください。</translation>
    </message>
    <message>
        <source>how often the player set off this object</source>
        <translation>プレイヤーがこの仕掛けを作動させた回数</translation>
    </message>
    <message>
        <source>Objects set off</source>
        <translation>作動した仕掛け</translation>
    </message>
    <message>
        <source>How often the player used it or stepped on it, for each run.</source>
        <translation>プレイヤーが使うか踏んだ回数（ラン 1 回あたり）。</translation>
    </message>
    <message>
        <source>Lock %1 guards nothing: there is nothing behind it.</source>
        <translation>錠 %1 は何も守っていません。向こうに何もありません。</translation>
    </message>
    <message>
        <source>This is not a tile. The tiles are # . + ~ &lt; &gt;, a to f, A to F, 1 to 9 and, in a vault, ?.</source>
        <translation>これはタイルではありません。タイルは # . + ~ &lt; &gt;、a〜f、A〜F、1〜9 と、特別室では ? です。</translation>
    </message>
    <message>
        <source>What is placed must be on plain floor or in a group, and a waypoint on plain floor.</source>
        <translation>配置するものは普通の床かグループのマスに、経由点は普通の床に置く必要があります。</translation>
    </message>
    <message>
        <source>Choose only one of an entity, a table and “From the zone”.</source>
        <translation>エンティティ、重み表、「ゾーンから」のうち、ひとつだけを選んでください。</translation>
    </message>
    <message>
        <source>“%1” is no group: groups are the digits 1 to 9.</source>
        <translation>「%1」はグループではありません。グループは 1 から 9 の数字です。</translation>
    </message>
    <message>
        <source>No way leads to this lever, which stands for key %1.</source>
        <translation>鍵 %1 の代わりとなるこのレバーへ通じる道がありません。</translation>
    </message>
    <message>
        <source>This lever stands for key %1, and is behind lock %2, which cannot be opened.</source>
        <translation>このレバーは鍵 %1 の代わりですが、開けられない錠 %2 の向こうにあります。</translation>
    </message>
    <message>
        <source>When these groups are wall, this cell cannot be reached: %1.</source>
        <translation>次のグループが壁になると、このマスに到達できません: %1。</translation>
    </message>
    <message>
        <source>When these groups are wall, this lock has no key: %1.</source>
        <translation>次のグループが壁になると、この錠の鍵がなくなります: %1。</translation>
    </message>
    <message>
        <source>It has %1 variations, and a level of this size may have %2, since each is checked.</source>
        <translation>バリエーションが %1 通りあります。すべて検査するため、この大きさでは %2 通りまでです。</translation>
    </message>
    <message>
        <source>“%1” is not one of the names for floors.</source>
        <translation>「%1」はフロアについての名前ではありません。</translation>
    </message>
    <message>
        <source>No run can meet it yet: nothing places, gives or names it.</source>
        <translation>まだどのランにも登場しません。配置も付与も指定もされていません。</translation>
    </message>
    <message>
        <source>No run can meet it: wherever it is named, the weight, count or chance is 0, or no run gets there.</source>
        <translation>どのランにも登場しません。指定されている場所では重み、個数、確率が 0 か、そこへランが到達しません。</translation>
    </message>
    <message>
        <source>At depth %1 no plan has a weight above 0.</source>
        <translation>深度 %1 では、重みが 0 より大きい間取りがありません。</translation>
    </message>
    <message>
        <source>At depth %1 the floor has %2 cells, and the rooms of this plan need at least %3.</source>
        <translation>深度 %1 のフロアは %2 マスですが、この間取りの部屋には少なくとも %3 マス必要です。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: none of %6 floors met the requirement, and “%5” rejected the most. Loosen %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度 %3: %6 個のフロアのどれも必須条件を満たさず、「%5」が最も多く除外しました。%4（「%F」）を緩めてください。</translation>
    </message>
    <message>
        <source>Seed %1, depth %2: the room has no space for so many. Lower the count, or make the room larger.</source>
        <translation>シード %1、深度 %2: 部屋にそれだけの数を置く場所がありません。個数を減らすか、部屋を大きくしてください。</translation>
    </message>
    <message>
        <source>Text holds only the tiles, so the monsters (%1), items (%2) and objects (%3) are not in the file. A Tiled map holds everything.</source>
        <translation>テキストにはタイルしか入らないため、モンスター（%1）、アイテム（%2）、仕掛け（%3）はファイルに含まれません。Tiled のマップならすべて入ります。</translation>
    </message>
    <message>
        <source>The file has no traps or other objects, so the level keeps its own (%1) in their cells.</source>
        <translation>ファイルに罠などの仕掛けがないため、レベルは自分の仕掛け（%1）をそのマスに残します。</translation>
    </message>
    <message>
        <source>Objects without a class or a tile are left out (%2): %1. To map one, give it a class in Tiled.</source>
        <translation>クラスもタイルもないオブジェクトは除外されます（%2）: %1。対応付けるには Tiled でクラスを付けてください。</translation>
    </message>
    <message>
        <source>Objects whose class or tile has no mapping are left out (%2): %1. Map it to a tile, or make the class monster, item or object.</source>
        <translation>クラスやタイルに対応付けのないオブジェクトは除外されます（%2）: %1。タイルに対応付けるか、クラスを monster、item、object のどれかにしてください。</translation>
    </message>
    <message>
        <source>A cell holds one monster, one item, one object and the start of one patrol. These are left out (%2): %1.</source>
        <translation>ひとつのマスに置けるのは、モンスター、アイテム、仕掛け、巡回の始点がひとつずつです。次は除外されます（%2）: %1。</translation>
    </message>
    <message>
        <source>It holds no rows. Each line must be an id, a tab and a value.</source>
        <translation>行がありません。各行は ID、タブ、値の順にしてください。</translation>
    </message>
    <message>
        <source>“%1” is nothing that this table can list.</source>
        <translation>「%1」はこの表に挙げられるものではありません。</translation>
    </message>
    <message>
        <source>On use</source>
        <translation>使用時</translation>
    </message>
    <message>
        <source>On a step</source>
        <translation>踏むと</translation>
    </message>
    <message>
        <source>What opens lock %1 lies in this room&apos;s vault, behind a lock that cannot be opened first.</source>
        <translation>錠 %1 を開けるものは、この部屋の特別室の、先に開けられない錠の奥にあります。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: the room “%6” of the plan “%5” has too little free floor for what it holds. Give it a larger vault, or change %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度 %3: 間取り「%5」の部屋「%6」には、中身を置く空いた床が足りません。特別室を大きくするか、%4（「%F」）を変えてください。</translation>
    </message>
    <message>
        <source>Zone %1, seed %2, depth %3: a vault of the plan “%5” has a lock whose key finds no place before it. Change %4 (“%F”).</source>
        <translation>ゾーン %1、シード %2、深度 %3: 間取り「%5」の特別室の錠の手前に、鍵を置く場所がありません。%4（「%F」）を変えてください。</translation>
    </message>
    <message>
        <source>Nobody can walk past an object that teleports at every step. Make it “once”.</source>
        <translation>踏むたびに転移させる仕掛けは、誰も通り抜けられません。「一度だけ」にしてください。</translation>
    </message>
    <message>
        <source>Text holds the groups&apos; digits, but not their chances or sets.</source>
        <translation>テキストにはグループの数字だけが入り、確率と組は入りません。</translation>
    </message>
    <message>
        <source>Moves may be taken back</source>
        <translation>待ったを許可</translation>
    </message>
    <message>
        <source>Within a round, and only while nothing hidden has been revealed.</source>
        <translation>同じラウンド内で、隠れた情報がまだ明かされていない間に限ります。</translation>
    </message>
    <message>
        <source>Of the battle&apos;s %2 commands, %1 were given again. The next is no longer accepted.</source>
        <translation>戦闘のコマンド%2個のうち%1個をやり直しました。その次は受け付けられなくなりました。</translation>
    </message>
    <message>
        <source>The battle now ends after %1 of its %2 commands.</source>
        <translation>戦闘はコマンド%2個のうち%1個で終わるようになりました。</translation>
    </message>
    <message>
        <source>The run keeps its own deck and items. The starting ones count from the next run.</source>
        <translation>このランのデッキとアイテムはそのままです。初期装備の変更は次のランから有効です。</translation>
    </message>
    <message>
        <source>A real run keeps its rules, and cannot be rewound.</source>
        <translation>本番のランはルールを変えられず、巻き戻しもできません。</translation>
    </message>
    <message>
        <source>It was recorded on another project.</source>
        <translation>別のプロジェクトで記録されたランです。</translation>
    </message>
    <message>
        <source>That battle was fought on earlier rules. The run goes on from how it ended then.</source>
        <translation>その戦闘は以前のルールで行われました。ランは当時の結果から続きます。</translation>
    </message>
    <message>
        <source>The project has no goal “%1”.</source>
        <translation>プロジェクトに目標「%1」はありません。</translation>
    </message>
    <message>
        <source>Against other runs</source>
        <translation>別のランとの差</translation>
    </message>
    <message>
        <source>The band is then on the goal&apos;s own figure less that of these runs.</source>
        <translation>目標自身の指標から、これらのランの指標を引いた差に許容範囲を適用します。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Who plays them.</source>
        <translation>それらをプレイするボットです。</translation>
    </message>
    <message>
        <source>Ignores</source>
        <translation>無視する要素</translation>
    </message>
    <message>
        <source>What their bot is blind to besides.</source>
        <translation>そのボットが追加で無視する要素です。</translation>
    </message>
    <message>
        <source>With</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>A change to the design for them, such as ice.spawn_chance=0.5.</source>
        <translation>それらのランに適用する設計の変更です (例: ice.spawn_chance=0.5)。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技量</translation>
    </message>
    <message>
        <source>The share of its moves in battle that the bot thinks about.</source>
        <translation>戦闘中の手のうち、ボットが考えて指す割合です。</translation>
    </message>
    <message>
        <source>What the bot is blind to.</source>
        <translation>ボットが無視する要素です。</translation>
    </message>
    <message>
        <source>Where the runs start, or the fights take place.</source>
        <translation>ランを開始する深度、または戦闘を行う深度です。</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>単発戦闘</translation>
    </message>
    <message>
        <source>The enemy or encounter of single fights. None means whole runs.</source>
        <translation>単発戦闘の敵またはエンカウントです。なしの場合はラン全体です。</translation>
    </message>
    <message>
        <source>From arrivals</source>
        <translation>到着時の状態から</translation>
    </message>
    <message>
        <source>Each seed starts as the bot really arrives at the depth.</source>
        <translation>各シードを、ボットが実際にその深度へ到着した状態から始めます。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>A band in which a figure should lie.</source>
        <translation>指標が収まるべき範囲です。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>A figure&apos;s key, such as win_rate. page_use.* and survival.2..5 stand for each of several.</source>
        <translation>win_rate などの指標のキーです。page_use.* や survival.2..5 は複数の指標のそれぞれを表します。</translation>
    </message>
    <message>
        <source>The band&apos;s lower end. A share is from 0 to 1.</source>
        <translation>許容範囲の下限です。割合は0～1で書きます。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The band&apos;s upper end. A share is from 0 to 1.</source>
        <translation>許容範囲の上限です。割合は0～1で書きます。</translation>
    </message>
    <message>
        <source>Who plays.</source>
        <translation>プレイするボットです。</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>What the bots&apos; figures should be.</source>
        <translation>ボットの指標があるべき値です。</translation>
    </message>
    <message>
        <source>Share of deaths</source>
        <translation>死亡の内訳</translation>
    </message>
    <message>
        <source>The share of all deaths that were at the depth.</source>
        <translation>すべての死亡のうち、その深度で起きたものの割合です。</translation>
    </message>
    <message>
        <source>a round ran into the limit on commands</source>
        <translation>コマンド数の上限に達したラウンドがあった</translation>
    </message>
    <message>
        <source>Endless rounds</source>
        <translation>終わらないラウンド</translation>
    </message>
    <message>
        <source>The share of runs in which a round ran into the limit on commands.</source>
        <translation>コマンド数の上限に達したラウンドがあったランの割合です。</translation>
    </message>
    <message>
        <source>the most damage to enemies in one round</source>
        <translation>1ラウンドで敵に与えた最大ダメージ</translation>
    </message>
    <message>
        <source>Most damage dealt</source>
        <translation>最大与ダメージ</translation>
    </message>
    <message>
        <source>The most damage to enemies in one round of a run, before defence and block.</source>
        <translation>ラン中の1ラウンドで敵に与えた最大ダメージです (防御力とブロックの適用前)。</translation>
    </message>
    <message>
        <source>the most damage to the player in one round</source>
        <translation>1ラウンドでプレイヤーが受けた最大ダメージ</translation>
    </message>
    <message>
        <source>Most damage taken</source>
        <translation>最大被ダメージ</translation>
    </message>
    <message>
        <source>The most damage to the player in one round of a run, before defence and block.</source>
        <translation>ラン中の1ラウンドでプレイヤーが受けた最大ダメージです (防御力とブロックの適用前)。</translation>
    </message>
    <message>
        <source>Exercised</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The share of runs that exercised this part of the content.</source>
        <translation>コンテンツのこの部分が使われたランの割合です。</translation>
    </message>
    <message>
        <source>The two versions have no change to blame.</source>
        <translation>2つの版の間に、原因となる変更がありません。</translation>
    </message>
    <message>
        <source>These are %1 fields, and the limit is %2. A group that ends in * is scaled as one.</source>
        <translation>フィールドが%1個あります。上限は%2個です。末尾が * のグループは、まとめて1つとして倍率を掛けます。</translation>
    </message>
    <message>
        <source>This field is chosen twice.</source>
        <translation>このフィールドは2回選ばれています。</translation>
    </message>
    <message>
        <source>Every goal is met, on fresh seeds too.</source>
        <translation>新しいシードでも、すべての目標を満たしています。</translation>
    </message>
    <message>
        <source>These goals conflict. Each can be met, but no design that was tried meets them together:</source>
        <translation>次の目標は衝突しています。個別には満たせますが、同時に満たす設計は見つかりませんでした:</translation>
    </message>
    <message>
        <source>With these fields, no design that was tried meets:</source>
        <translation>これらのフィールドでは、次の目標を満たす設計は見つかりませんでした:</translation>
    </message>
    <message>
        <source>The project has no figure “%1”.</source>
        <translation>プロジェクトに指標「%1」はありません。</translation>
    </message>
    <message>
        <source>Single fights do not have the figure “%1”.</source>
        <translation>単発戦闘に指標「%1」はありません。</translation>
    </message>
    <message>
        <source>No value is at least %1 and at most %2.</source>
        <translation>%1以上かつ%2以下の値は存在しません。</translation>
    </message>
    <message>
        <source>“%1” is a share, so %2 cannot be an end of its band: 35% is written 0.35.</source>
        <translation>「%1」は割合なので、%2は許容範囲の端になれません。35% は 0.35 と書きます。</translation>
    </message>
    <message>
        <source>This goal has neither “low” nor “high”, so it cannot be missed.</source>
        <translation>この目標には「low」も「high」もないため、未達になることがありません。</translation>
    </message>
    <message>
        <source>met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未達</translation>
    </message>
    <message>
        <source>never came up</source>
        <translation>発生せず</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>プレイ不可</translation>
    </message>
    <message>
        <source>This would play %1 versions of the design side by side, and the limit is %2.</source>
        <translation>%1通りの設計を並べてプレイすることになります。上限は%2通りです。</translation>
    </message>
    <message>
        <source>The project has no %1 to rank.</source>
        <translation>プロジェクトに順位を付ける %1 がありません。</translation>
    </message>
    <message>
        <source>An enemy can be taken out of whole runs only, not out of a single fight.</source>
        <translation>敵を取り除けるのはラン全体だけです。単発戦闘からは取り除けません。</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>相性</translation>
    </message>
    <message>
        <source>Rows that may stop early do not add up. Run each range with --all-seeds.</source>
        <translation>途中で打ち切られる可能性のある行は合算できません。各範囲を --all-seeds 付きで実行してください。</translation>
    </message>
    <message>
        <source>This run is of another project.</source>
        <translation>このランは別のプロジェクトのものです。</translation>
    </message>
    <message>
        <source>The seeds of the search and fresh ones disagree on whether the goals are met. Try more seeds, or wider bands.</source>
        <translation>目標を満たすかどうかが、探索のシードと新しいシードとで一致しません。シードを増やすか、許容範囲を広げてください。</translation>
    </message>
    <message>
        <source>“%1” is never below 0.</source>
        <translation>「%1」が0未満になることはありません。</translation>
    </message>
    <message>
        <source>“%1” is vermin, and fights no battles.</source>
        <translation>「%1」は雑魚なので、戦闘は行いません。</translation>
    </message>
    <message>
        <source>The condition never holds in this replay.</source>
        <translation>このリプレイでは、条件は一度も成立しません。</translation>
    </message>
    <message>
        <source>The replay already goes differently on the earlier version.</source>
        <translation>リプレイは、変更前の版ですでに記録と異なります。</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>歩いた</translation>
    </message>
    <message>
        <source>Backtracked</source>
        <translation>引き返した</translation>
    </message>
    <message>
        <source>Died there</source>
        <translation>倒れた</translation>
    </message>
    <message>
        <source>A step or a journey</source>
        <translation>一歩または移動</translation>
    </message>
    <message>
        <source>A swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Playing a page</source>
        <translation>ページの使用</translation>
    </message>
    <message>
        <source>Ending a round</source>
        <translation>ラウンドの終了</translation>
    </message>
    <message>
        <source>Using an item</source>
        <translation>アイテムの使用</translation>
    </message>
    <message>
        <source>Answering an offer</source>
        <translation>選択肢への回答</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>A replay can have at most %1 expectations.</source>
        <translation>リプレイの期待条件は %1 個までです。</translation>
    </message>
    <message>
        <source>whole runs</source>
        <translation>通しのラン</translation>
    </message>
    <message>
        <source>single fights</source>
        <translation>単独の戦闘</translation>
    </message>
    <message>
        <source>other starts</source>
        <translation>その他の開始条件</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1「%2」の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>EffectText</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 if %2.</source>
        <translation>%2なら、%1。</translation>
    </message>
    <message>
        <source>If %2: %1.</source>
        <translation>%2の場合: %1。</translation>
    </message>
    <message>
        <source>No effect.</source>
        <translation>作用なし。</translation>
    </message>
    <message>
        <source>Deal %1 damage</source>
        <translation>%1ダメージ</translation>
    </message>
    <message>
        <source>Take %1 damage</source>
        <translation>%1ダメージを受ける</translation>
    </message>
    <message>
        <source>Lose %1 HP</source>
        <translation>HPを%1失う</translation>
    </message>
    <message>
        <source>Heal %1 HP</source>
        <translation>HPを%1回復する</translation>
    </message>
    <message>
        <source>Gain %1 block</source>
        <translation>ブロックを%1得る</translation>
    </message>
    <message>
        <source>Gain %1 for %2 turn</source>
        <translation>%1を%2ターン得る</translation>
    </message>
    <message>
        <source>Gain %1 for %2 turns</source>
        <translation>%1を%2ターン得る</translation>
    </message>
    <message>
        <source>Cure %1</source>
        <translation>%1を解除する</translation>
    </message>
    <message>
        <source>Deal %1 damage to %2</source>
        <translation>%2に%1ダメージを与える</translation>
    </message>
    <message>
        <source>Take %1 HP from %2</source>
        <translation>%2のHPを%1減らす</translation>
    </message>
    <message>
        <source>Restore %1 HP to %2</source>
        <translation>%2のHPを%1回復する</translation>
    </message>
    <message>
        <source>Give %1 block to %2</source>
        <translation>%2にブロックを%1与える</translation>
    </message>
    <message>
        <source>Give %1 to %2 for %3 turn</source>
        <translation>%2に%1を%3ターン与える</translation>
    </message>
    <message>
        <source>Give %1 to %2 for %3 turns</source>
        <translation>%2に%1を%3ターン与える</translation>
    </message>
    <message>
        <source>Strike %1 Intent from %2</source>
        <translation>%2の Intent を%1個打ち消す</translation>
    </message>
    <message>
        <source>Strike %1 Intents from %2</source>
        <translation>%2の Intent を%1個打ち消す</translation>
    </message>
    <message>
        <source>Cure %1 of %2</source>
        <translation>%1の%2を解除する</translation>
    </message>
    <message>
        <source>Gain %1 ink</source>
        <translation>インクを%1得る</translation>
    </message>
    <message>
        <source>Draw %1 page</source>
        <translation>ページを%1枚引く</translation>
    </message>
    <message>
        <source>Draw %1 pages</source>
        <translation>ページを%1枚引く</translation>
    </message>
    <message>
        <source>Gain %1 swap</source>
        <translation>入れ替えを%1回得る</translation>
    </message>
    <message>
        <source>Gain %1 swaps</source>
        <translation>入れ替えを%1回得る</translation>
    </message>
    <message>
        <source>Blank %1 page</source>
        <translation>ページを%1枚白紙化する</translation>
    </message>
    <message>
        <source>Blank %1 pages</source>
        <translation>ページを%1枚白紙化する</translation>
    </message>
    <message>
        <source>Freeze %1 cell</source>
        <translation>%1マス凍らせる</translation>
    </message>
    <message>
        <source>Freeze %1 cells</source>
        <translation>%1マス凍らせる</translation>
    </message>
    <message>
        <source>Melt %1 layer of ice</source>
        <translation>氷を%1層溶かす</translation>
    </message>
    <message>
        <source>Melt %1 layers of ice</source>
        <translation>氷を%1層溶かす</translation>
    </message>
    <message>
        <source>Restore %1 food</source>
        <translation>食料を%1回復する</translation>
    </message>
    <message>
        <source>Identify %1 item</source>
        <translation>アイテムを%1個識別する</translation>
    </message>
    <message>
        <source>Identify %1 items</source>
        <translation>アイテムを%1個識別する</translation>
    </message>
    <message>
        <source>Reveal the floor</source>
        <translation>フロア全体を表示</translation>
    </message>
    <message>
        <source>Teleport to a random cell</source>
        <translation>ランダムなマスにテレポートする</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>all enemies</source>
        <translation>すべての敵</translation>
    </message>
    <message>
        <source>the enemies just crossed</source>
        <translation>直前に跨いだ敵</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>all harmful statuses</source>
        <translation>すべての有害な状態</translation>
    </message>
    <message>
        <source>crossing this round</source>
        <translation>跨ぎ1回</translation>
    </message>
    <message>
        <source>iced cell</source>
        <translation>凍ったマス1つ</translation>
    </message>
    <message>
        <source>page in hand</source>
        <translation>手札1枚</translation>
    </message>
    <message>
        <source>gem matched</source>
        <translation>マッチしたジェム1個</translation>
    </message>
    <message>
        <source>cascade step</source>
        <translation>連鎖数</translation>
    </message>
    <message>
        <source>ink left</source>
        <translation>残りインク1</translation>
    </message>
    <message>
        <source>%1 per %2 %3</source>
        <translation>%3 %2につき%1</translation>
    </message>
    <message>
        <source>%1, plus %2 per %3</source>
        <translation>%1（%3につき+%2）</translation>
    </message>
    <message>
        <source>%1, less %2 per %3</source>
        <translation>%1（%3につき−%2）</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%2につき%1</translation>
    </message>
    <message>
        <source>%1 per %2 beyond %3</source>
        <translation>%2につき%1（最初の%3は除く）</translation>
    </message>
    <message>
        <source>Only if %1.</source>
        <translation>条件: %1。</translation>
    </message>
    <message>
        <source>Become %1</source>
        <translation>%1 に変身する</translation>
    </message>
    <message>
        <source>Summon %1</source>
        <translation>%1 を召喚する</translation>
    </message>
    <message>
        <source>Put %1 on the board</source>
        <translation>盤に %1 を置く</translation>
    </message>
    <message>
        <source>Clear %1 from the board</source>
        <translation>盤から %1 を取り除く</translation>
    </message>
    <message>
        <source>Gain %1 %2</source>
        <comment>an amount, and a counter</comment>
        <translation>%2 を %1 得る</translation>
    </message>
    <message>
        <source>Spend %1 %2</source>
        <comment>an amount, and a counter</comment>
        <translation>%2 を %1 使う</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>%1 から選ぶ</translation>
    </message>
    <message>
        <source>Add %1 to your deck</source>
        <translation>デッキに %1 を加える</translation>
    </message>
    <message>
        <source>Forget %1 page of your choice</source>
        <translation>好きなページを %1 枚忘れる</translation>
    </message>
    <message>
        <source>Forget %1 pages of your choice</source>
        <translation>好きなページを %1 枚忘れる</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>%1 を手に入れる</translation>
    </message>
    <message>
        <source>the other enemies</source>
        <translation>ほかの敵</translation>
    </message>
    <message>
        <source>the first enemy</source>
        <translation>最初の敵</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>whoever sets it off</source>
        <translation>作動させた者</translation>
    </message>
</context>
<context>
    <name>EntityFacts</name>
    <message>
        <source>What it does</source>
        <translation>働き</translation>
    </message>
    <message>
        <source>This must be mended first. %1</source>
        <translation>先にこれを修正してください。%1</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Found on floors</source>
        <translation>フロアでの出現</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Each draw</source>
        <translation>抽選ごと</translation>
    </message>
    <message>
        <source>Each floor</source>
        <translation>フロアごと</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Each kill</source>
        <translation>撃破ごと</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>入手元</translation>
    </message>
    <message>
        <source>Nowhere yet. Add it to a zone&apos;s table on the Dungeon screen, or place it in a level.</source>
        <translation>まだありません。ダンジョン画面でゾーンのテーブルに追加するか、レベルに配置してください。</translation>
    </message>
    <message>
        <source>Until it is identified, players see only an appearance that changes with each run.</source>
        <translation>識別されるまで、プレイヤーにはランごとに変わる外見だけが見えます。</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>Helpful</source>
        <translation>有益</translation>
    </message>
    <message>
        <source>Given or cured by</source>
        <translation>付与・解除するもの</translation>
    </message>
    <message>
        <source>Nothing yet. Write “status %1 3” in the effects of a page, an Intent, an item or a trait.</source>
        <translation>まだありません。ページ、Intent、アイテム、特性のいずれかの作用に「status %1 3」と記述してください。</translation>
    </message>
    <message>
        <source>A hit of %1 damage, before defence</source>
        <translation>%1ダメージの攻撃（防御力の適用前）</translation>
    </message>
    <message>
        <source>Dealt by the bearer</source>
        <translation>保持者の与ダメージ</translation>
    </message>
    <message>
        <source>Taken by the bearer</source>
        <translation>保持者の被ダメージ</translation>
    </message>
    <message>
        <source>The starting kit</source>
        <translation>初期装備</translation>
    </message>
    <message>
        <source>Once earned, it adds to every new run but the daily one.</source>
        <translation>獲得すると、デイリーランを除くすべての新しいランに追加されます。</translation>
    </message>
    <message>
        <source>Page or item</source>
        <translation>ページ／アイテム</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>With it</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>It adds nothing yet. Give it a page or an item.</source>
        <translation>まだ何も追加されません。ページかアイテムを設定してください。</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: %2以上</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>雑魚</translation>
    </message>
    <message>
        <source>Placed, given or sold</source>
        <translation>配置、付与、販売</translation>
    </message>
    <message>
        <source>Chances at depth %1</source>
        <translation>深度 %1 での確率</translation>
    </message>
    <message>
        <source>Drawn from by</source>
        <translation>ここから引くもの</translation>
    </message>
    <message>
        <source>Nothing yet. Once it lists something, add it to a zone&apos;s table, an enemy&apos;s drops or a choice, as you would a single entry.</source>
        <translation>まだありません。何かを挙げてから、ゾーンの表、敵のドロップ、選択に、普通の項目と同じように加えてください。</translation>
    </message>
    <message>
        <source>Monsters set it off too.</source>
        <translation>モンスターも作動させます。</translation>
    </message>
    <message>
        <source>Monsters leave it alone, since it can do nothing to them.</source>
        <translation>モンスターには効果がないため、モンスターは作動させません。</translation>
    </message>
</context>
<context>
    <name>EntryEdits</name>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1を貼り付け</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1の名前を%2に変更</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>EntryTemplates</name>
    <message>
        <source>Boss with two phases and aides</source>
        <translation>二つの形態と手下を持つボス</translation>
    </message>
    <message>
        <source>Summoner</source>
        <translation>召喚者</translation>
    </message>
    <message>
        <source>Slime that splits</source>
        <translation>分裂するスライム</translation>
    </message>
    <message>
        <source>Bomb: counts down, then hurts</source>
        <translation>爆弾: カウントダウンの後にダメージ</translation>
    </message>
    <message>
        <source>Web: holds a gem until it is matched</source>
        <translation>蜘蛛の巣: マッチするまでジェムを固定</translation>
    </message>
    <message>
        <source>Rubble: spoils a gem, and takes two matches</source>
        <translation>瓦礫: ジェムを使えなくし、除去にマッチ 2 回</translation>
    </message>
    <message>
        <source>Reward: one page of three</source>
        <translation>報酬: ページ 3 枚から 1 枚</translation>
    </message>
    <message>
        <source>Shop: items for coins</source>
        <translation>店: コインでアイテムを買う</translation>
    </message>
    <message>
        <source>Shrine: rest, thaw or forget</source>
        <translation>祠: 休息、解氷、忘却</translation>
    </message>
    <message>
        <source>Trap: hidden spikes</source>
        <translation>罠: 隠れたトゲ</translation>
    </message>
    <message>
        <source>Lever: opens lock A</source>
        <translation>レバー: 錠 A を開ける</translation>
    </message>
    <message>
        <source>Altar: offers a choice</source>
        <translation>祭壇: 選択を提示する</translation>
    </message>
    <message>
        <source>A key on a side loop</source>
        <translation>脇道のループに鍵</translation>
    </message>
    <message>
        <source>A hub with two locks</source>
        <translation>二つの錠がある広間</translation>
    </message>
</context>
<context>
    <name>ExpressionText</name>
    <message>
        <source>(%1, at most %2)</source>
        <translation>(%1、最大%2)</translation>
    </message>
    <message>
        <source>(%1, at least %2)</source>
        <translation>(%1、最小%2)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>(%1)が不成立</translation>
    </message>
</context>
<context>
    <name>LeafText</name>
    <message>
        <source>From %1 to %2.</source>
        <translation>範囲は%1～%2です。</translation>
    </message>
    <message>
        <source>One number, or points by depth such as “1: 8, 5: 12”. Points are joined by straight lines.</source>
        <translation>数値を1つ、または「1: 8, 5: 12」のように深度ごとの点を指定します。点は直線で結ばれます。</translation>
    </message>
</context>
<context>
    <name>LevelPicture</name>
    <message>
        <source>%1 from the zone</source>
        <translation>ゾーンの%1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 の%1</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>you lose %1 HP</source>
        <translation>自分のHP −%1</translation>
    </message>
    <message>
        <source>%1 damage to %2</source>
        <translation>%2に%1ダメージ</translation>
    </message>
    <message>
        <source>you die</source>
        <translation>自分が倒れる</translation>
    </message>
    <message>
        <source>kills %1</source>
        <translation>%1を倒す</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>HP+%1</translation>
    </message>
    <message>
        <source>+%1 HP for %2</source>
        <translation>%2のHP +%1</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <translation>ブロック+%1</translation>
    </message>
    <message>
        <source>+%1 block for %2</source>
        <translation>%2のブロック +%1</translation>
    </message>
    <message>
        <source>%1 on you</source>
        <translation>自分に%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2に%1</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>%1を解除</translation>
    </message>
    <message>
        <source>+%1 ink</source>
        <translation>インク+%1</translation>
    </message>
    <message>
        <source>swaps +%1</source>
        <translation>入れ替え +%1</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>%1枚引く</translation>
    </message>
    <message>
        <source>blanks %1</source>
        <translation>%1枚を白紙に</translation>
    </message>
    <message>
        <source>melts %1</source>
        <translation>氷を%1層溶かす</translation>
    </message>
    <message>
        <source>freezes %1</source>
        <translation>%1マス凍結</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>%1を除去</translation>
    </message>
    <message>
        <source>wears down %1</source>
        <translation>%1を削る</translation>
    </message>
    <message>
        <source>−%1 %2</source>
        <translation>%2 −%1</translation>
    </message>
    <message>
        <source>+%1 %2</source>
        <translation>%2 +%1</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1が%2に変化</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1が参戦</translation>
    </message>
    <message>
        <source>wins the battle</source>
        <translation>戦闘に勝利</translation>
    </message>
    <message>
        <source>strikes 1 Intent</source>
        <translation>Intentを1つ打ち消す</translation>
    </message>
    <message>
        <source>strikes %1 Intents</source>
        <translation>Intentを%1つ打ち消す</translation>
    </message>
    <message>
        <source>strikes nothing</source>
        <translation>打ち消しなし</translation>
    </message>
    <message>
        <source>%1 lands on %2: %3.</source>
        <translation>%1は%2に着地: %3。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Swap %1: %2.</source>
        <translation>%1に入れ替え: %2。</translation>
    </message>
    <message>
        <source>no ink</source>
        <translation>インクなし</translation>
    </message>
    <message>
        <source>Ice on %1 of your gems cuts each round&apos;s ink from %2 to %3.</source>
        <translation>ジェム%1個が凍っているため、毎ラウンドのインクが%2から%3に減ります。</translation>
    </message>
</context>
<context>
    <name>PlaceName</name>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>裂け目</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Keep (in a vault)</source>
        <translation>そのまま (特別室内)</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>鍵%1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>錠%1</translation>
    </message>
    <message>
        <source>Not a tile</source>
        <translation>タイル以外</translation>
    </message>
    <message>
        <source>Group %1: floor or wall</source>
        <translation>グループ %1: 床か壁</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語(&amp;A)</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1文字目</translation>
    </message>
    <message>
        <source>cell %1,%2</source>
        <translation>マス %1,%2</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>--play takes a project. Open a replay without it.</source>
        <translation>--play にはプロジェクトを指定します。リプレイは --play なしで開いてください。</translation>
    </message>
    <message>
        <source>Only one file can be opened, but %1 were given.</source>
        <translation>開けるファイルは1つだけですが、%1個指定されました。</translation>
    </message>
    <message>
        <source>--seed: A seed cannot be empty.</source>
        <translation>--seed: シードは空にできません。</translation>
    </message>
    <message>
        <source>--depth: “%1” is not a whole number.</source>
        <translation>--depth: 「%1」は整数ではありません。</translation>
    </message>
    <message>
        <source>Edits a roguelike&apos;s design, and plays it as it stands.</source>
        <translation>ローグライクのデザインを編集し、そのままプレイできます。</translation>
    </message>
    <message>
        <source>A project or a replay. By default the last project, or else a copy of the sample.</source>
        <translation>プロジェクトまたはリプレイ。省略時は前回のプロジェクト、なければサンプルのコピーを開きます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show play mode alone: its title screen, or with --seed or --depth a test run.</source>
        <translation>プレイモードのみを表示します。タイトル画面を開くか、--seed または --depth の指定時はテストランを始めます。</translation>
    </message>
    <message>
        <source>Any number or text. A test run&apos;s is random by default.</source>
        <translation>任意の数値または文字列。テストランでは省略時にランダムになります。</translation>
    </message>
    <message>
        <source>The depth to show, or with --play to start at.</source>
        <translation>表示する深度。--play の指定時は開始する深度です。</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1--help を参照してください。</translation>
    </message>
</context>
<context>
    <name>QuickFix</name>
    <message>
        <source>Change it to %1</source>
        <translation>%1に変更</translation>
    </message>
</context>
<context>
    <name>RuleFacts</name>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>As a run starts</source>
        <translation>ラン開始時</translation>
    </message>
    <message>
        <source>There is no preview until the errors below are mended.</source>
        <translation>下のエラーを修正するまでプレビューは表示されません。</translation>
    </message>
    <message>
        <source>Traits, with the equipment&apos;s</source>
        <translation>特性（装備の分を含む）</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>With the kit&apos;s weapon and armour</source>
        <translation>初期装備の武器・防具込み</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃力</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御力</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Nobody needs to eat.</source>
        <translation>食事は必要ありません。</translation>
    </message>
    <message>
        <source>From a full stomach, without eating</source>
        <translation>満腹から何も食べない場合</translation>
    </message>
    <message>
        <source>Actions in the dungeon</source>
        <translation>ダンジョンでの行動数</translation>
    </message>
    <message>
        <source>Until hungry</source>
        <translation>空腹になるまで</translation>
    </message>
    <message>
        <source>Until no food is left</source>
        <translation>食料が尽きるまで</translation>
    </message>
    <message>
        <source>From then until death, at full HP</source>
        <translation>そこから死亡まで（HP満タン時）</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>No item has the effect “feed”.</source>
        <translation>作用「feed」を持つアイテムがありません。</translation>
    </message>
    <message>
        <source>Rarity in play</source>
        <translation>実際のレア度</translation>
    </message>
    <message>
        <source>Each tier&apos;s real share of the zones&apos; tables</source>
        <translation>ゾーンのテーブルに占める各段階の実際の割合</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>戦利品</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Constants and counters</source>
        <translation>定数とカウンター</translation>
    </message>
    <message>
        <source>A constant is one number that many effects share: “damage $pinch”. Right-click a number in effect text to turn it into one.</source>
        <translation>定数は、多くの作用が共有するひとつの数値です:「damage $pinch」。作用の文中の数値を右クリックすると定数にできます。</translation>
    </message>
    <message>
        <source>A counter changes during a run: “gain coins 3”, “spend coins 5”, “heal $coins”.</source>
        <translation>カウンターはランの間に変化します:「gain coins 3」、「spend coins 5」、「heal $coins」。</translation>
    </message>
    <message>
        <source>Nothing uses it yet.</source>
        <translation>まだどこからも使われていません。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The bots check them after each edit, and one that is missed shows in Problems. Balance › Goals has their figures, and adds new ones.</source>
        <translation>編集のたびにボットが確認し、未達の目標は「問題」に表示されます。数値の確認と追加は「バランス › 目標」で行います。</translation>
    </message>
    <message>
        <source>%1 of %2: %3.</source>
        <translation>%2の %1: %3。</translation>
    </message>
    <message>
        <source>A share is from 0 to 1. To leave a band open, empty that cell.</source>
        <translation>割合は0～1で書きます。上限や下限をなくすには、そのセルを空にします。</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Your block expires and you draw a hand of %1.</source>
        <translation>ブロックが消え、手札を%1枚引きます。</translation>
    </message>
    <message>
        <source>1. Omen</source>
        <translation>1. 予兆</translation>
    </message>
    <message>
        <source>Each enemy moves its seat and shows its row of Intents.</source>
        <translation>それぞれの敵が座を動かし、Intent 列を示します。</translation>
    </message>
    <message>
        <source>2. Start</source>
        <translation>2. 開始</translation>
    </message>
    <message>
        <source>3. You</source>
        <translation>3. あなた</translation>
    </message>
    <message>
        <source>In any order, swap gems, play pages and use items. Swaps per round: %1.</source>
        <translation>ジェムの入れ替え、ページやアイテムの使用を好きな順で行います。入れ替えは1ラウンドに%1回です。</translation>
    </message>
    <message>
        <source>4. Enemies</source>
        <translation>4. 敵</translation>
    </message>
    <message>
        <source>The Intents left in the rows fire, and statuses act. Your hand is discarded.</source>
        <translation>列に残った Intent が発動し、状態が作用します。手札は捨て札になります。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>数直線</translation>
    </message>
    <message>
        <source>It has the positions 1 to %1. A page moves your marker along it by the page&apos;s inscription.</source>
        <translation>1～%1の位置があります。ページを使うと、その銘の分だけ刻が動きます。</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>跨ぎ</translation>
    </message>
    <message>
        <source>Passing over an enemy&apos;s seat strikes the front Intent of its row. Landing on the seat, or leaving it, does not.</source>
        <translation>敵の座を跨ぐと、その列の先頭の Intent を打ち消します。座に止まったり、座から離れたりしても打ち消せません。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>It is reduced by defence, absorbed by block, then taken from HP.</source>
        <translation>防御力で軽減され、ブロックで吸収された残りがHPから引かれます。</translation>
    </message>
    <message>
        <source>Rows grow each round, by %1, up to %2.</source>
        <translation>Intent 列は毎ラウンド%1ずつ、最大%2まで伸びます。</translation>
    </message>
    <message>
        <source>Rows grow every %1 rounds, by %2, up to %3.</source>
        <translation>Intent 列は%1ラウンドごとに%2ずつ、最大%3まで伸びます。</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Take the stairs of depth %1 to win.</source>
        <translation>深度%1の階段を降りれば勝利です。</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>体当たり</translation>
    </message>
    <message>
        <source>Step into a monster to deal your attack. If it has Intents and survives, a battle opens.</source>
        <translation>モンスターに向かって進むと、攻撃力分のダメージを与えます。Intent を持つ相手が生き残ると、戦闘が始まります。</translation>
    </message>
    <message>
        <source>You start with %1 food, and each action takes %2. Below %3 you are hungry.</source>
        <translation>食料は%1から始まり、行動ごとに%2減ります。%3を下回ると空腹になります。</translation>
    </message>
    <message>
        <source>At 0, each action costs %1 HP.</source>
        <translation>0になると、行動ごとにHPを%1失います。</translation>
    </message>
    <message>
        <source>At 0, every %1 actions cost %2 HP.</source>
        <translation>0になると、%1回の行動ごとにHPを%2失います。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Ink only.</source>
        <translation>インクのみ。</translation>
    </message>
    <message>
        <source>An iced gem cannot be swapped or matched. A match beside it melts it. The board keeps its ice between battles.</source>
        <translation>凍ったジェムは入れ替えもマッチもできません。隣でマッチすると溶けます。盤の氷は次の戦闘にも残ります。</translation>
    </message>
    <message>
        <source>From wave %1, each attack has a %2% chance to freeze a cell.</source>
        <translation>Wave %1以降、攻撃のたびに%2%の確率でマスが1つ凍ります。</translation>
    </message>
    <message>
        <source>Each gem matched gives %1 ink, which pays for pages. It carries over between rounds, up to %2.</source>
        <translation>マッチしたジェム1個につきインクを%1得て、ページのコストに使います。%2まで次のラウンドに持ち越せます。</translation>
    </message>
    <message>
        <source>From wave %1, attacks may freeze a cell, more often in some zones.</source>
        <translation>Wave %1 から、攻撃でマスが凍ることがあります。確率はゾーンによって異なります。</translation>
    </message>
</context>
<context>
    <name>RunIdentity</name>
    <message>
        <source>Test run</source>
        <translation>テストラン</translation>
    </message>
    <message>
        <source>Daily run</source>
        <translation>デイリーラン</translation>
    </message>
</context>
<context>
    <name>ScreenControls</name>
    <message>
        <source>%1 (%2)</source>
        <comment>an action and its keys</comment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>SheetFile</name>
    <message>
        <source>row %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>%1行目、%2列目: %3</translation>
    </message>
    <message>
        <source>row %1, column %2 (%3): %4</source>
        <translation>%1行目、%2列目（%3）: %4</translation>
    </message>
</context>
<context>
    <name>SlotNews</name>
    <message>
        <source>The profile was damaged, so it has been set aside and a new one begun.
%1: %2</source>
        <translation>プロフィールが破損していたため、退避して新しく作成しました。
%1: %2</translation>
    </message>
    <message>
        <source>The save was of a run that is over, which cannot continue.</source>
        <translation>セーブデータのランはすでに終了しているため、続行できません。</translation>
    </message>
    <message>
        <source>Your last run is over, and has been counted. %1</source>
        <translation>前回のランは終了しており、記録に反映されました。%1</translation>
    </message>
    <message>
        <source>A rule has been corrected since your run was saved, so it goes on from just before the first difference. Commands taken back: %1.</source>
        <translation>セーブの後にルールが修正されたため、最初に違いが出る直前から再開します。取り消されたコマンド: %1件。</translation>
    </message>
</context>
<context>
    <name>StrokeText</name>
    <message>
        <source>Paint in %1</source>
        <translation>%1でペイント</translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation>%1で塗りつぶし</translation>
    </message>
    <message>
        <source>Draw a line in %1</source>
        <translation>%1で直線を描画</translation>
    </message>
    <message>
        <source>Draw a rectangle in %1</source>
        <translation>%1で矩形を描画</translation>
    </message>
    <message>
        <source>Erase in %1</source>
        <translation>%1で消去</translation>
    </message>
    <message>
        <source>Move cells in %1</source>
        <translation>%1でマスを移動</translation>
    </message>
    <message>
        <source>That cell is taken, or outside the level.</source>
        <translation>そのマスは使用中か、レベルの範囲外です。</translation>
    </message>
    <message>
        <source>Move an entity in %1</source>
        <translation>%1でエンティティを移動</translation>
    </message>
    <message>
        <source>Click a monster first, and then the cells that it walks to.</source>
        <translation>先にモンスターをクリックし、次に巡回先のマスをクリックしてください。</translation>
    </message>
    <message>
        <source>Change a patrol in %1</source>
        <translation>%1で巡回経路を変更</translation>
    </message>
    <message>
        <source>Monsters, items and objects go only on plain floor.</source>
        <translation>モンスター、アイテム、仕掛けは普通の床にしか置けません。</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>cannot be played: %1</source>
        <translation>プレイ不可: %1</translation>
    </message>
    <message>
        <source>met, narrowly</source>
        <translation>僅差で達成</translation>
    </message>
    <message>
        <source>missed, narrowly</source>
        <translation>僅差で未達</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 (深度%2)</translation>
    </message>
    <message>
        <source>This goal cannot be played. %1</source>
        <translation>この目標はプレイできません。%1</translation>
    </message>
    <message>
        <source>%1 never came up, so this goal is not met.</source>
        <translation>%1が一度も発生しなかったため、この目標は未達です。</translation>
    </message>
    <message>
        <source>Missed: %1 is %2, and should be %3.</source>
        <translation>未達: %1は%2です。目標は%3です。</translation>
    </message>
    <message>
        <source>With all changes, %1 went from %2 to %3: %4, %5.</source>
        <translation>すべての変更で、%1は%2から%3になりました: %4、%5。</translation>
    </message>
    <message>
        <source>Runs with a round that hit the limit on commands, which suggests an endless loop: %L1.</source>
        <translation>コマンド数の上限に達したラウンドがあるラン (無限ループの疑い): %L1。</translation>
    </message>
    <message>
        <source>The most damage to enemies in one round: %L1.</source>
        <translation>1ラウンドで敵に与えた最大ダメージ: %L1。</translation>
    </message>
    <message>
        <source>The most damage to the player in one round: %L1.</source>
        <translation>1ラウンドでプレイヤーが受けた最大ダメージ: %L1。</translation>
    </message>
    <message>
        <source>%2 took no HP in any of its %L1 fights.</source>
        <translation>%2は%L1回の戦闘で一度もHPを奪いませんでした。</translation>
    </message>
    <message>
        <source>A fight with %1 alone cannot be lost, even by only ending each round.</source>
        <translation>%1単体との戦闘は、毎ラウンド終了するだけでも負けません。</translation>
    </message>
    <message>
        <source>%1, minus that of %2</source>
        <translation>%1 (%2との差)</translation>
    </message>
    <message>
        <source>%1, minus that of %2 with %3</source>
        <translation>%1 (%3 での%2との差)</translation>
    </message>
    <message>
        <source>%1 The clear effects of single changes do not add up to that, but leave %2: some changes act together or overlap, or are too small to see alone.</source>
        <translation>%1 単独の明らかな効果を合計してもこれに一致せず、%2が残ります。変更の組み合わせや重複、または単独では見えない小さな変更によるものです。</translation>
    </message>
</context>
<context>
    <name>frostline::AddRowsDialog</name>
    <message>
        <source>Add to the Table</source>
        <translation>表に追加</translation>
    </message>
    <message>
        <source>What can be added</source>
        <translation>追加できるもの</translation>
    </message>
    <message>
        <source>Search by name, id or tag</source>
        <translation>名前、ID、タグで検索</translation>
    </message>
    <message>
        <source>Tick &amp;All Shown</source>
        <translation>表示中をすべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Tick several, or press Enter to add the highlighted one.</source>
        <translation>複数にチェックを付けるか、Enter で強調中のものを追加します。</translation>
    </message>
    <message>
        <source>Nothing is left to add.</source>
        <translation>追加できるものは残っていません。</translation>
    </message>
</context>
<context>
    <name>frostline::AutoTravel</name>
    <message>
        <source>You stop: %1 is in view.</source>
        <translation>立ち止まった。%1が見える。</translation>
    </message>
    <message>
        <source>You stop: you are hungry.</source>
        <translation>立ち止まった。空腹だ。</translation>
    </message>
    <message>
        <source>You stop: you are starving.</source>
        <translation>立ち止まった。飢えている。</translation>
    </message>
    <message>
        <source>You stop: you are losing HP.</source>
        <translation>立ち止まった。HPが減っている。</translation>
    </message>
    <message>
        <source>You have not found the stairs yet.</source>
        <translation>まだ階段を見つけていない。</translation>
    </message>
    <message>
        <source>You know no way there.</source>
        <translation>そこへの道がわからない。</translation>
    </message>
    <message>
        <source>You stop: you have found the stairs.</source>
        <translation>階段を見つけて立ち止まった。</translation>
    </message>
    <message>
        <source>There is nothing left to explore. Head for the stairs.</source>
        <translation>探索する場所はもうない。階段へ向かおう。</translation>
    </message>
    <message>
        <source>You stop: %1 is in the way.</source>
        <translation>止まった: %1 が道をふさいでいる。</translation>
    </message>
    <message>
        <source>You stop: you have found %1.</source>
        <translation>止まった: %1 を見つけた。</translation>
    </message>
    <message>
        <source>There is nothing left to explore from here. Try %1.</source>
        <translation>ここから探索できる場所はもうない。%1 を試そう。</translation>
    </message>
    <message>
        <source>%1 is next to you. Press A to fight.</source>
        <translation>%1が隣にいます。Aで攻撃します。</translation>
    </message>
    <message>
        <source>No monster is in view.</source>
        <translation>モンスターは見えません。</translation>
    </message>
</context>
<context>
    <name>frostline::BalanceScreen</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Compare with Another File…</source>
        <translation>別のファイルと比較…</translation>
    </message>
    <message>
        <source>Choose a Field to Sweep…</source>
        <translation>スイープするフィールドを選択…</translation>
    </message>
    <message>
        <source>Choose a Second Field to Sweep…</source>
        <translation>スイープする2つ目のフィールドを選択…</translation>
    </message>
    <message>
        <source>Choose a Field to Tune…</source>
        <translation>調整するフィールドを選択…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSVでエクスポート…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>JSONでエクスポート…</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>PNGでエクスポート…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1ファイル (*.%2)</translation>
    </message>
    <message>
        <source>%1 was not exported. %2</source>
        <translation>%1をエクスポートできませんでした。%2</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>start the work</comment>
        <translation>実行</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Meet goals</source>
        <translation>目標に調整</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
</context>
<context>
    <name>frostline::BalanceTab</name>
    <message>
        <source>Go to the error</source>
        <translation>エラーへ移動</translation>
    </message>
    <message>
        <source>Go to the Error</source>
        <translation>エラーへ移動</translation>
    </message>
    <message>
        <source>The seeds must be a rising range such as 1..1000, of at most %L1 seeds.</source>
        <translation>シードは1..1000のような昇順の範囲で、%L1個以内にしてください。</translation>
    </message>
    <message>
        <source>Playing… %p%</source>
        <translation>プレイ中… %p%</translation>
    </message>
    <message>
        <source>This cannot be played. %1</source>
        <translation>プレイできません。%1</translation>
    </message>
    <message>
        <source>A design error in %1 stops the simulation. %2</source>
        <translation>%1にデザインのエラーがあるため、シミュレーションできません。%2</translation>
    </message>
    <message>
        <source>Out of date: the design has changed since this was played. Run it again.</source>
        <translation>古い結果です。プレイ後にデザインが変更されました。再実行してください。</translation>
    </message>
    <message>
        <source>Out of date: this was played with other settings. Run it again.</source>
        <translation>古い結果です。別の設定でプレイされました。再実行してください。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The bot is playing…</source>
        <translation>ボットがプレイ中…</translation>
    </message>
    <message>
        <source>Out of date.</source>
        <translation>古い結果です。</translation>
    </message>
    <message>
        <source>%1 cannot be played. %2</source>
        <translation>%1はプレイできません。%2</translation>
    </message>
</context>
<context>
    <name>frostline::BaselinePicker</name>
    <message>
        <source>Revision %1</source>
        <translation>リビジョン %1</translation>
    </message>
    <message>
        <source>The saved version</source>
        <translation>保存版</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Git revision…</source>
        <translation>Git リビジョン…</translation>
    </message>
    <message>
        <source>Compare with a Git Revision…</source>
        <translation>Git リビジョンと比較…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>The version to compare with. “After” is the project as it stands.</source>
        <translation>比較対象の版です。「変更後」は現在のプロジェクトです。</translation>
    </message>
    <message>
        <source>Compares with another project file.</source>
        <translation>別のプロジェクトファイルと比較します。</translation>
    </message>
    <message>
        <source>Compares with this file as it was in a commit.</source>
        <translation>あるコミット時点のこのファイルと比較します。</translation>
    </message>
    <message>
        <source>Compare with a Project</source>
        <translation>プロジェクトと比較</translation>
    </message>
    <message>
        <source>Frostline projects (*.frostline.json);;All files (*)</source>
        <translation>Frostline プロジェクト (*.frostline.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Compare with a Git Revision</source>
        <translation>Git リビジョンと比較</translation>
    </message>
    <message>
        <source>Choose a commit, or type any revision, such as a branch:</source>
        <translation>コミットを選ぶか、ブランチなどのリビジョンを入力してください:</translation>
    </message>
</context>
<context>
    <name>frostline::BattleStage</name>
    <message>
        <source>Swap gems for ink, then play pages to cross seats and strike Intents.</source>
        <translation>ジェムを入れ替えてインクを得たら、ページで座を跨いで Intent を打ち消します。</translation>
    </message>
    <message>
        <source>Play pages to cross seats and strike Intents, or end the round.</source>
        <translation>ページで座を跨いで Intent を打ち消すか、ラウンドを終了します。</translation>
    </message>
    <message>
        <source>There is nothing left to play. End the round.</source>
        <translation>使えるものがもうありません。ラウンドを終了してください。</translation>
    </message>
    <message>
        <source>It needs %1 more ink.</source>
        <translation>インクがあと%1必要です。</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <translation>Enterで使用します。</translation>
    </message>
    <message>
        <source>1 to 9, 0</source>
        <translation>1～9、0</translation>
    </message>
    <message>
        <source>Preview a page; press again to play it</source>
        <translation>ページをプレビュー、再度押すと使用</translation>
    </message>
    <message>
        <source>, and .</source>
        <translation>, と .</translation>
    </message>
    <message>
        <source>Preview the previous or next page</source>
        <translation>前／次のページをプレビュー</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the previewed page</source>
        <translation>プレビュー中のページを使用</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Put the previewed page back</source>
        <translation>プレビュー中のページを戻す</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Move the board&apos;s cursor</source>
        <translation>盤のカーソルを移動</translation>
    </message>
    <message>
        <source>Space, then an arrow</source>
        <translation>Space→矢印</translation>
    </message>
    <message>
        <source>Swap the gem under the cursor</source>
        <translation>カーソル位置のジェムを入れ替え</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Choose the next enemy as the target</source>
        <translation>次の敵を対象にする</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>ラウンドを終える</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hide the hints, or show them again</source>
        <translation>ヒントの表示／非表示</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Drag a gem; click a page, or an enemy to aim at</source>
        <translation>ジェムをドラッグ。ページや狙う敵をクリック</translation>
    </message>
    <message>
        <source>As things stand, it goes to %1 next round.</source>
        <translation>このままだと、次のラウンドは%1に移動します。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Take back a move that revealed nothing</source>
        <translation>何も明かしていない手を取り消す</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Throw ammunition at the target</source>
        <translation>対象に投擲アイテムを投げる</translation>
    </message>
</context>
<context>
    <name>frostline::BlameTab</name>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%2, and %L1 more</source>
        <translation>%2、ほか%L1件</translation>
    </message>
    <message>
        <source>Choose an earlier version and a figure, and press Run. Each change since then is played by itself, to find those that moved the figure.</source>
        <translation>以前の版と指標を選んで「実行」を押してください。それ以降の変更を1つずつプレイして、指標を動かしたものを探します。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Takes back the change of the chosen row, as one undo step.</source>
        <translation>選んだ行の変更を取り消します。1回の「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Revert the Chosen Change</source>
        <translation>選んだ変更を取り消す</translation>
    </message>
    <message>
        <source>Only together: %1</source>
        <translation>組み合わせたときだけ: %1</translation>
    </message>
    <message>
        <source>Change (bold if it clearly matters)</source>
        <translation>変更 (太字は明らかに影響あり)</translation>
    </message>
    <message>
        <source>Its effect alone</source>
        <translation>単独の効果</translation>
    </message>
    <message>
        <source>Reverting it now</source>
        <translation>今取り消した場合</translation>
    </message>
    <message>
        <source>“Before” is: %1.</source>
        <translation>「変更前」は%1です。</translation>
    </message>
    <message>
        <source>With this change alone</source>
        <translation>この変更だけの場合</translation>
    </message>
    <message>
        <source>With all changes</source>
        <translation>すべての変更がある場合</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1の変更の取り消し</translation>
    </message>
    <message>
        <source>Reverted: %1. These figures are from before that.</source>
        <translation>%1を取り消しました。表示中の数値はその前のものです。</translation>
    </message>
</context>
<context>
    <name>frostline::BoardItem</name>
    <message>
        <source>It is iced: it cannot be swapped or matched until a match beside it melts it.</source>
        <translation>凍っています。隣でマッチして溶かすまで、入れ替えもマッチもできません。</translation>
    </message>
    <message>
        <source>The ice is %1 layers thick.</source>
        <translation>氷の厚さは%1層です。</translation>
    </message>
    <message>
        <source>It goes off when you end this round.</source>
        <translation>このラウンドを終えると発動します。</translation>
    </message>
    <message>
        <source>It goes off when you have ended %1 more rounds.</source>
        <translation>あと %1 ラウンド終えると発動します。</translation>
    </message>
</context>
<context>
    <name>frostline::BoardWorkbench</name>
    <message>
        <source>There is no board to show.</source>
        <translation>表示する盤がありません。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Swap gems by a drag, two clicks, or Space and an arrow.</source>
        <translation>ドラッグ、2回のクリック、またはSpaceと矢印でジェムを入れ替えます。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Freeze a cell by a click or Space. A right click always freezes.</source>
        <translation>クリックかSpaceでマスを凍らせます。右クリックならいつでも凍らせられます。</translation>
    </message>
    <message>
        <source>Place the hazard by a click or Space. A right click always places.</source>
        <translation>クリックかスペースで障害物を置きます。右クリックではいつでも置けます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Deal a new board, with no ice.</source>
        <translation>氷のない新しい盤を配ります。</translation>
    </message>
    <message>
        <source>Swap Gems</source>
        <translation>ジェムを入れ替え</translation>
    </message>
    <message>
        <source>Freeze Cells</source>
        <translation>マスを凍結</translation>
    </message>
    <message>
        <source>Place Hazards</source>
        <translation>障害物を置く</translation>
    </message>
    <message>
        <source>Reset the Board</source>
        <translation>盤をリセット</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>The wave in which the attacks are made.</source>
        <translation>攻撃を行う Wave です。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>1 attack</source>
        <translation>攻撃1回</translation>
    </message>
    <message>
        <source>10 attacks</source>
        <translation>攻撃10回</translation>
    </message>
    <message>
        <source>Fire One Attack</source>
        <translation>1回攻撃</translation>
    </message>
    <message>
        <source>Fire Ten Attacks</source>
        <translation>10回攻撃</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>ラウンド終了</translation>
    </message>
    <message>
        <source>End the Round</source>
        <translation>ラウンドを終える</translation>
    </message>
    <message>
        <source>Add a hazard to try it on a board.</source>
        <translation>障害物を追加すると盤で試せます。</translation>
    </message>
    <message>
        <source>Swap gems, right-click to freeze a cell, or fire attacks.</source>
        <translation>ジェムの入れ替え、右クリックでのマスの凍結、攻撃を試せます。</translation>
    </message>
    <message>
        <source>The board was dealt again.</source>
        <translation>盤を配り直しました。</translation>
    </message>
    <message>
        <source>Swap gems, right-click to place the hazard, fire attacks or end a round.</source>
        <translation>ジェムの入れ替え、右クリックでの配置、攻撃、ラウンド終了を試せます。</translation>
    </message>
    <message>
        <source>A new board, with no ice.</source>
        <translation>氷のない新しい盤です。</translation>
    </message>
    <message>
        <source>Gems cleared: %1. Cascade steps: %2. Ice melted: %3.</source>
        <translation>消えたジェム: %1。連鎖数: %2。溶けた氷: %3。</translation>
    </message>
    <message>
        <source>Ice landed on cell %1, %2.</source>
        <translation>マス %1, %2が凍りました。</translation>
    </message>
    <message>
        <source>No swap was left, even after reshuffling, so the oldest ice melted.</source>
        <translation>シャッフルしても入れ替えられる手がないため、最も古い氷が溶けました。</translation>
    </message>
    <message>
        <source>No swap was left, so the free gems were reshuffled.</source>
        <translation>入れ替えられる手がないため、凍っていないジェムをシャッフルしました。</translation>
    </message>
    <message>
        <source>Ice landed on ice, where the rule is “%1”.</source>
        <translation>氷の上に氷が重なりました。この場合のルールは「%1」です。</translation>
    </message>
    <message>
        <source>That cell has a hazard already.</source>
        <translation>そのマスにはすでに障害物があります。</translation>
    </message>
    <message>
        <source>It landed on cell %1, %2.</source>
        <translation>マス %1, %2 に落ちました。</translation>
    </message>
    <message>
        <source>The round ends.</source>
        <translation>ラウンドが終わりました。</translation>
    </message>
    <message>
        <source>%1 goes off. %2</source>
        <translation>%1 が発動しました。%2</translation>
    </message>
    <message>
        <source>%1 is cleared. %2</source>
        <translation>%1 を除去しました。%2</translation>
    </message>
    <message>
        <source>Attacks in wave %1 do not bring it: it starts in wave %2.</source>
        <translation>Wave %1 の攻撃では発生しません。Wave %2 から発生します。</translation>
    </message>
    <message>
        <source>Hazards that landed: %1. Attacks: %2.</source>
        <translation>落ちた障害物: %1。攻撃: %2。</translation>
    </message>
    <message>
        <source>Attacks in wave %1 bring no ice: it starts in wave %2.</source>
        <translation>Wave %1の攻撃では氷はできません。氷は Wave %2からです。</translation>
    </message>
    <message>
        <source>Attacks that brought ice: %1 of %2, at a chance of %3% each.</source>
        <translation>氷ができた攻撃: %2回中%1回（確率は各%3%）。</translation>
    </message>
    <message>
        <source>Iced cells: %1</source>
        <translation>凍ったマス: %1</translation>
    </message>
    <message>
        <source>Hazards: %1</source>
        <translation>障害物: %1</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>a verb</comment>
        <translation>配置</translation>
    </message>
</context>
<context>
    <name>frostline::ButtonMenu</name>
    <message>
        <source>Its actions are all in the other menus</source>
        <translation>操作はすべて他のメニューにあります</translation>
    </message>
    <message>
        <source>On This Scree&amp;n</source>
        <translation>この画面の操作(&amp;N)</translation>
    </message>
</context>
<context>
    <name>frostline::CareerTabs</name>
    <message>
        <source>Abandoned at depth %1.</source>
        <translation>深度%1で放棄した。</translation>
    </message>
    <message>
        <source>%1 (daily)</source>
        <translation>%1（デイリー）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>結末</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>戦闘の勝利数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>No run has been finished yet.</source>
        <translation>完了したランはまだありません。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>No run has ended yet.</source>
        <translation>終了したランはまだありません。</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>アンロック</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>アンロック</translation>
    </message>
    <message>
        <source>Adds to your kit</source>
        <translation>初期装備への追加</translation>
    </message>
    <message>
        <source>Earned by</source>
        <translation>獲得条件</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>This game has no unlocks.</source>
        <translation>このゲームにアンロックはありません。</translation>
    </message>
    <message>
        <source>Runs finished %1 · Victories %2 · Abandoned %3 · Battles won %4 · Deepest depth %5</source>
        <translation>完了ラン %1 · 勝利 %2 · 放棄 %3 · 戦闘勝利 %4 · 最大深度 %5</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>獲得済み</translation>
    </message>
</context>
<context>
    <name>frostline::ChangeList</name>
    <message>
        <source>Changed cells: %L1</source>
        <translation>変更されたマス: %L1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Further changes: %L1</source>
        <translation>ほかの変更: %L1件</translation>
    </message>
</context>
<context>
    <name>frostline::ChangesWindow</name>
    <message>
        <source>&amp;Go to It</source>
        <translation>その場所へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>変更を取り消す(&amp;R)</translation>
    </message>
    <message>
        <source>Revert &amp;All</source>
        <translation>すべて取り消す(&amp;A)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Choose one, or type any git revision, such as a branch.</source>
        <translation>一覧から選ぶか、ブランチ名など git のリビジョンを入力します。</translation>
    </message>
    <message>
        <source>The saved file</source>
        <translation>保存済みのファイル</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>比較対象(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Revert All Changes</source>
        <translation>すべての変更の取り消し</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1を読み込めません。%2</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>Changes: %L1. Reverting is one step, which Undo takes back.</source>
        <translation>変更: %L1件。取り消しは1回の操作として「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1の変更の取り消し</translation>
    </message>
</context>
<context>
    <name>frostline::ChoiceEditor</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (not available)</source>
        <translation>%1（使用不可）</translation>
    </message>
</context>
<context>
    <name>frostline::ChoicesScreen</name>
    <message>
        <source>Offer it after every battle</source>
        <translation>毎回の戦闘の後に提示する</translation>
    </message>
    <message>
        <source>Try This &amp;Choice</source>
        <translation>この選択を試す(&amp;C)</translation>
    </message>
    <message>
        <source>Try this choice</source>
        <translation>この選択を試す</translation>
    </message>
    <message>
        <source>Start at the tool bar&apos;s depth with it open, and at least %1 of its currency (F7)</source>
        <translation>ツールバーの深度で、通貨を %1 以上持ち、これを開いた状態で始めます (F7)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Offer It After Every Battle</source>
        <translation>毎回の戦闘の後に提示</translation>
    </message>
    <message>
        <source>Add a choice to see its options as players will.</source>
        <translation>選択を追加すると、選択肢がプレイヤーと同じ形で見られます。</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>提示: %1</translation>
    </message>
    <message>
        <source>Never shown here</source>
        <translation>ここでは提示されません</translation>
    </message>
    <message>
        <source>It has no options yet.</source>
        <translation>まだ選択肢がありません。</translation>
    </message>
    <message>
        <source>Each option&apos;s chance to be among the %1 shown at depth %2</source>
        <translation>深度 %2 で提示される %1 個に各選択肢が入る確率</translation>
    </message>
    <message>
        <source>Nothing offers it yet. Write “offer %1” in an enemy&apos;s On victory, an item or another option.</source>
        <translation>まだどこからも提示されません。敵の「勝利時」、アイテム、別の選択肢に「offer %1」と書いてください。</translation>
    </message>
    <message>
        <source>Offered by: %1</source>
        <translation>提示元: %1</translation>
    </message>
    <message>
        <source>Any of %1</source>
        <translation>%1 個から自由に</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>%1 個からひとつ</translation>
    </message>
</context>
<context>
    <name>frostline::ColourEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>色を選択</translation>
    </message>
</context>
<context>
    <name>frostline::CommandText</name>
    <message>
        <source>Go north.</source>
        <translation>北へ進む。</translation>
    </message>
    <message>
        <source>Go east.</source>
        <translation>東へ進む。</translation>
    </message>
    <message>
        <source>Go south.</source>
        <translation>南へ進む。</translation>
    </message>
    <message>
        <source>Go west.</source>
        <translation>西へ進む。</translation>
    </message>
    <message>
        <source>Go north-east.</source>
        <translation>北東へ進む。</translation>
    </message>
    <message>
        <source>Go south-east.</source>
        <translation>南東へ進む。</translation>
    </message>
    <message>
        <source>Go south-west.</source>
        <translation>南西へ進む。</translation>
    </message>
    <message>
        <source>Go north-west.</source>
        <translation>北西へ進む。</translation>
    </message>
    <message>
        <source>Wait.</source>
        <translation>待機する。</translation>
    </message>
    <message>
        <source>Take the stairs.</source>
        <translation>階段を降りる。</translation>
    </message>
    <message>
        <source>End the round.</source>
        <translation>ラウンドを終了する。</translation>
    </message>
    <message>
        <source>Swap the gems at %1 and %2.</source>
        <translation>%1と%2のジェムを入れ替える。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>%1をプレイする。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1を使う。</translation>
    </message>
    <message>
        <source>Cheat: go to depth %1.</source>
        <translation>チート: 深度%1へ移動。</translation>
    </message>
    <message>
        <source>Cheat: spawn %1.</source>
        <translation>チート: %1を出現させる。</translation>
    </message>
    <message>
        <source>Cheat: %1.</source>
        <translation>チート: %1。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>%1 を選ぶ。</translation>
    </message>
    <message>
        <source>Choose nothing.</source>
        <translation>何も選ばない。</translation>
    </message>
    <message>
        <source>Use the object here.</source>
        <translation>ここの仕掛けを使う。</translation>
    </message>
</context>
<context>
    <name>frostline::CompareTab</name>
    <message>
        <source>Edit the design, then press Run. The bot plays the same seeds before and after your edits, so that even a small effect stands out from luck.</source>
        <translation>デザインを編集してから「実行」を押してください。ボットが変更前と変更後を同じシードでプレイするため、小さな影響も運と区別できます。</translation>
    </message>
    <message>
        <source>Only clear differences</source>
        <translation>明確な差のみ</translation>
    </message>
    <message>
        <source>Only Clear Differences</source>
        <translation>明確な差のみ</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>“Before” is the saved version.</source>
        <translation>「変更前」は保存版です。</translation>
    </message>
    <message>
        <source>“Before” is %1.</source>
        <translation>「変更前」は%1です。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Hides what is identical or within noise. The verdicts allow for the number of figures.</source>
        <translation>同一のものと誤差の範囲のものを隠します。判定は指標の数を考慮しています。</translation>
    </message>
</context>
<context>
    <name>frostline::ConditionGuide</name>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Operators:  and  or  not  ==  !=  &lt;  &lt;=  &gt;  &gt;=  +  -  *  /</source>
        <translation>演算子:  and  or  not  ==  !=  &lt;  &lt;=  &gt;  &gt;=  +  -  *  /</translation>
    </message>
    <message>
        <source>Depth %1 has the vault “%2”</source>
        <translation>深度%1に特別室「%2」がある</translation>
    </message>
    <message>
        <source>A floor has at least 3 of “%1”</source>
        <translation>フロアに「%1」が3体以上いる</translation>
    </message>
    <message>
        <source>“%1” lies on the first floor</source>
        <translation>最初のフロアに「%1」がある</translation>
    </message>
    <message>
        <source>The stairs are under 30 steps away</source>
        <translation>階段まで30歩未満</translation>
    </message>
    <message>
        <source>A floor has no loop to flee round</source>
        <translation>フロアに逃げ回れる周回路がない</translation>
    </message>
    <message>
        <source>A floor needed much repair</source>
        <translation>フロアに多くの修復が必要だった</translation>
    </message>
    <message>
        <source>Dies to “%1” by wave 4</source>
        <translation>Wave 4までに「%1」に倒される</translation>
    </message>
    <message>
        <source>Wins with under 10 HP</source>
        <translation>HP 10未満で勝利する</translation>
    </message>
    <message>
        <source>Starves</source>
        <translation>餓死する</translation>
    </message>
    <message>
        <source>Stalls, or ends in a stalemate</source>
        <translation>停滞するか、膠着で終わる</translation>
    </message>
    <message>
        <source>Plays “%1” at least 10 times</source>
        <translation>「%1」を10回以上使う</translation>
    </message>
    <message>
        <source>The ice on the board reaches 4 cells</source>
        <translation>盤の氷が4マスに達する</translation>
    </message>
    <message>
        <source>A double click or Enter puts it into the condition.</source>
        <translation>ダブルクリックかEnterで条件に挿入します。</translation>
    </message>
</context>
<context>
    <name>frostline::ConditionLine</name>
    <message>
        <source>both hold</source>
        <translation>両方が成り立つ</translation>
    </message>
    <message>
        <source>either holds</source>
        <translation>どちらかが成り立つ</translation>
    </message>
    <message>
        <source>what follows does not hold</source>
        <translation>続く条件が成り立たない</translation>
    </message>
    <message>
        <source>the least of several values</source>
        <translation>複数の値の最小値</translation>
    </message>
    <message>
        <source>the greatest of several values</source>
        <translation>複数の値の最大値</translation>
    </message>
    <message>
        <source>a value without its sign</source>
        <translation>絶対値</translation>
    </message>
</context>
<context>
    <name>frostline::ConditionPanel</name>
    <message>
        <source>Where the Condition Last Came to Hold</source>
        <translation>条件が前に成り立った位置</translation>
    </message>
    <message>
        <source>Where the Condition Next Comes to Hold</source>
        <translation>条件が次に成り立つ位置</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Such as hp &lt; 20. Ctrl+Space lists the names</source>
        <translation>例: hp &lt; 20（Ctrl+↓ で名前の一覧）</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>期待条件</translation>
    </message>
    <message>
        <source>A suite checks these in place of every event and state. They are saved in the replay&apos;s file.</source>
        <translation>スイートは、イベントと状態の一致の代わりにこれらを検査します。リプレイのファイルに保存されます。</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>最小化…</translation>
    </message>
    <message>
        <source>Shrink the Replay to the Condition…</source>
        <translation>条件を保ってリプレイを最小化…</translation>
    </message>
    <message>
        <source>Saves a small replay and project in which the condition still comes to hold.</source>
        <translation>条件が成り立つままの、小さなリプレイとプロジェクトを保存します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the Expectation</source>
        <translation>期待条件を削除</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>必須にする</translation>
    </message>
    <message>
        <source>Expect the Condition to Hold</source>
        <translation>条件を必須にする</translation>
    </message>
    <message>
        <source>Must never</source>
        <translation>禁止にする</translation>
    </message>
    <message>
        <source>Expect the Condition Never to Hold</source>
        <translation>条件を禁止にする</translation>
    </message>
    <message>
        <source>Type a condition first.</source>
        <translation>先に条件を入力してください。</translation>
    </message>
    <message>
        <source>Seeking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The condition never holds in this replay.</source>
        <translation>このリプレイでは、条件は一度も成立しません。</translation>
    </message>
    <message>
        <source>Stretch %1 of %2: it holds from command %3 to %4.</source>
        <translation>区間 %1/%2: コマンド %3 から %4 まで成り立ちます。</translation>
    </message>
</context>
<context>
    <name>frostline::ConflictDialog</name>
    <message>
        <source>Conflicting Changes</source>
        <translation>変更の競合</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>All on the &amp;Left</source>
        <translation>すべて左側(&amp;L)</translation>
    </message>
    <message>
        <source>All on the &amp;Right</source>
        <translation>すべて右側(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Decide Later</source>
        <translation>後で決める(&amp;D)</translation>
    </message>
    <message>
        <source>Everything else merges by itself. In each row, click the value to keep.</source>
        <translation>それ以外は自動でマージされます。各行で、残す値をクリックしてください。</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Still to choose: %L1</source>
        <translation>未選択: %L1件</translation>
    </message>
    <message>
        <source>&amp;Merge, and Discard the Unticked</source>
        <translation>マージして、選ばなかった値を破棄(&amp;M)</translation>
    </message>
</context>
<context>
    <name>frostline::ContactSheet</name>
    <message>
        <source>Walkable cells: %L1 · monsters: %L2 · items: %L3</source>
        <translation>歩けるマス: %L1 · モンスター: %L2 · アイテム: %L3</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失敗: %1</translation>
    </message>
    <message>
        <source>&amp;Previous Seeds</source>
        <translation>前のシード(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Seeds</source>
        <translation>次のシード(&amp;N)</translation>
    </message>
    <message>
        <source>Cancelled. Turn the page, or edit the zone, to start again.</source>
        <translation>キャンセルしました。前後のシードに切り替えるか、ゾーンを編集すると再開します。</translation>
    </message>
    <message>
        <source>Seeds %1 to %2 at depth %3.</source>
        <translation>深度%3のシード%1～%2です。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>%1 of them failed.</source>
        <translation>うち%1個が失敗しました。</translation>
    </message>
    <message>
        <source>A click opens one.</source>
        <translation>クリックで開きます。</translation>
    </message>
</context>
<context>
    <name>frostline::CoverageTab</name>
    <message>
        <source>Press Run to list the Intents, traits, conditions and other content that no run exercises, and what looks broken.</source>
        <translation>「実行」を押すと、どのランでも使われない Intent、特性、条件などのコンテンツと、壊れていそうな点を一覧にします。</translation>
    </message>
    <message>
        <source>The bot’s runs</source>
        <translation>ボットのラン</translation>
    </message>
    <message>
        <source>Recorded runs…</source>
        <translation>記録済みのラン…</translation>
    </message>
    <message>
        <source>Cover a Folder of Recorded Runs…</source>
        <translation>フォルダー内の記録済みランを調べる…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Whose runs are counted.</source>
        <translation>どのランを数えるかです。</translation>
    </message>
    <message>
        <source>Counts the replays in a folder instead.</source>
        <translation>代わりに、フォルダー内のリプレイを数えます。</translation>
    </message>
    <message>
        <source>Recorded Runs</source>
        <translation>記録済みのラン</translation>
    </message>
    <message>
        <source>There are no replays in that folder.</source>
        <translation>そのフォルダーにリプレイはありません。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Never exercised: %L1 of %L2 parts of the content</source>
        <translation>一度も使われなかった部分: %L2件中%L1件</translation>
    </message>
    <message>
        <source>Runs, of %L1</source>
        <translation>ラン数 (全%L1)</translation>
    </message>
    <message>
        <source>Files skipped: %L1.</source>
        <translation>スキップしたファイル: %L1。</translation>
    </message>
    <message>
        <source>The recorded runs in %1.</source>
        <translation>%1 にある記録済みのラン。</translation>
    </message>
</context>
<context>
    <name>frostline::CurveEditor</name>
    <message>
        <source>Change with depth</source>
        <translation>深度で変化させる</translation>
    </message>
</context>
<context>
    <name>frostline::CurvePlot</name>
    <message>
        <source>&lt;p&gt;Drag a point. A double click adds one, or removes it.&lt;/p&gt;&lt;p&gt;Left and Right choose a depth, and with Shift take its point along. Up and Down change the value; Page Up and Page Down by 10. Ins adds a point and Del removes it.&lt;/p&gt;&lt;p&gt;The curve is used at the shaded depths.&lt;/p&gt;</source>
        <translation>&lt;p&gt;点はドラッグで動かし、ダブルクリックで追加または削除します。&lt;/p&gt;&lt;p&gt;左右キーで深度を選び、Shiftを併用するとその点も動きます。上下キーで値を変更し、Page UpとPage Downでは10ずつ変更します。Insで点を追加、Delで削除します。&lt;/p&gt;&lt;p&gt;カーブは網掛けの深度で使われます。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
</context>
<context>
    <name>frostline::DamageChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Exact damage by crossings</source>
        <translation>跨ぎ回数別の正確なダメージ</translation>
    </message>
    <message>
        <source>Mean damage by crossings, from 0: %1</source>
        <translation>跨ぎ回数別の平均ダメージ（0回から）: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Crossings: %1
Damage %2: %3
That or more: %4</source>
        <translation>跨ぎ: %1
ダメージ%2: %3
それ以上: %4</translation>
    </message>
    <message>
        <source>This row has too many possible totals to draw. The means are exact.</source>
        <translation>この Intent 列は取りうる合計値が多すぎて描画できません。平均は正確な値です。</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>跨ぎ</translation>
    </message>
    <message>
        <source>Chance of each damage</source>
        <translation>ダメージ別の確率</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
</context>
<context>
    <name>frostline::DecisionsView</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>9 in 10 within</source>
        <translation>9 割がこれ以内</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Page or option</source>
        <translation>ページ・選択肢</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>People passed</source>
        <translation>人が見送った率</translation>
    </message>
    <message>
        <source>These runs have no times. Only what a person plays in the window does.</source>
        <translation>これらのランには時間の記録がありません。記録されるのは、人がウィンドウでプレイしたときだけです。</translation>
    </message>
    <message>
        <source>Time to decide</source>
        <translation>判断にかかった時間</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>見送られたもの</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 が見送った率</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The slowest. Click one to see what was being decided.</source>
        <translation>時間のかかった順です。クリックするとその場面を開きます。</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>手札</translation>
    </message>
</context>
<context>
    <name>frostline::DeckPreview</name>
    <message>
        <source>There is no such page.</source>
        <translation>該当するページがありません。</translation>
    </message>
    <message>
        <source>Starting deck</source>
        <translation>初期デッキ</translation>
    </message>
    <message>
        <source>Choose a page to see its card.</source>
        <translation>ページを選ぶとカードが表示されます。</translation>
    </message>
    <message>
        <source>The starting deck is empty.</source>
        <translation>初期デッキは空です。</translation>
    </message>
    <message>
        <source>Pages in the starting deck: %1</source>
        <translation>初期デッキのページ数: %1</translation>
    </message>
</context>
<context>
    <name>frostline::DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Left for you to mend: %1</source>
        <translation>手動での修正が必要: %1</translation>
    </message>
    <message>
        <source>“%1” is in use. Deleting it removes it from these places, except from effect text:</source>
        <translation>「%1」は使用中です。削除すると、作用のテキストを除く次の箇所からも取り除かれます:</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>frostline::DetailText</name>
    <message>
        <source>You step to %1.</source>
        <translation>%1へ進んだ。</translation>
    </message>
    <message>
        <source>%1 steps to %2.</source>
        <translation>%1は%2へ進んだ。</translation>
    </message>
    <message>
        <source>You bump %1.</source>
        <translation>%1に体当たりした。</translation>
    </message>
    <message>
        <source>%1 bumps you.</source>
        <translation>%1が体当たりしてきた。</translation>
    </message>
    <message>
        <source>You open a door.</source>
        <translation>扉を開けた。</translation>
    </message>
    <message>
        <source>You draw nothing.</source>
        <translation>何も引かなかった。</translation>
    </message>
    <message>
        <source>The gems at %1 and %2 change places.</source>
        <translation>%1と%2のジェムが入れ替わった。</translation>
    </message>
    <message>
        <source>%1 gems fall.</source>
        <translation>ジェムが%1個落ちた。</translation>
    </message>
    <message>
        <source>Ice forms (%1% chance).</source>
        <translation>氷ができた（確率%1%）。</translation>
    </message>
    <message>
        <source>No ice forms (%1% chance).</source>
        <translation>氷はできなかった（確率%1%）。</translation>
    </message>
</context>
<context>
    <name>frostline::DifferenceTable</name>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Difference (95% interval)</source>
        <translation>差（95%区間）</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>frostline::Document</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
</context>
<context>
    <name>frostline::DungeonScreen</name>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Depths %1–%2</source>
        <translation>深度%1～%2</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>戦利品</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>frostline::DungeonStage</name>
    <message>
        <source>Looking. Move the cursor; Tab finds a monster, Enter travels, Esc goes back.</source>
        <translation>見回し中です。カーソルを動かせます。Tabでモンスターを探し、Enterで移動、Escで戻ります。</translation>
    </message>
    <message>
        <source>Aiming %1. Tab or the arrows choose a target. Enter or a click on it confirms; Esc or a right click cancels.</source>
        <translation>%1で狙っています。Tabか矢印で対象を選び、Enterかクリックで決定、Escか右クリックでキャンセルします。</translation>
    </message>
    <message>
        <source>You are hungry. There is food in your pack: press I.</source>
        <translation>空腹です。持ち物に食料があります。Iを押してください。</translation>
    </message>
    <message>
        <source>No monster is in sight and within range of %1.</source>
        <translation>視界内かつ%1の射程内にモンスターがいません。</translation>
    </message>
    <message>
        <source>You have nothing to throw.</source>
        <translation>投げるものがありません。</translation>
    </message>
    <message>
        <source>Arrows, keypad</source>
        <translation>矢印、テンキー</translation>
    </message>
    <message>
        <source>Step, or bump a monster</source>
        <translation>移動、またはモンスターに体当たり</translation>
    </message>
    <message>
        <source>Left, down, up, right</source>
        <translation>左、下、上、右</translation>
    </message>
    <message>
        <source>The four diagonals</source>
        <translation>斜め4方向</translation>
    </message>
    <message>
        <source>. or keypad 5</source>
        <translation>. またはテンキー5</translation>
    </message>
    <message>
        <source>Wait a turn</source>
        <translation>1ターン待機</translation>
    </message>
    <message>
        <source>Explore until something turns up</source>
        <translation>何か見つかるまで探索</translation>
    </message>
    <message>
        <source>&gt; or Enter</source>
        <translation>&gt; または Enter</translation>
    </message>
    <message>
        <source>Travel to the stairs, or take them</source>
        <translation>階段へ移動、または降りる</translation>
    </message>
    <message>
        <source>T or F</source>
        <translation>T または F</translation>
    </message>
    <message>
        <source>Aim ammunition; Enter throws</source>
        <translation>投擲物で狙う、Enterで投げる</translation>
    </message>
    <message>
        <source>Look around; Enter travels there</source>
        <translation>見回す、Enterでそこへ移動</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Look or aim at the next monster</source>
        <translation>次のモンスターを見る／狙う</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Stop travelling, looking or aiming</source>
        <translation>移動・見回し・照準をやめる</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Travel there</source>
        <translation>そこへ移動</translation>
    </message>
    <message>
        <source>Click yourself</source>
        <translation>自分をクリック</translation>
    </message>
    <message>
        <source>You are on the stairs. To go down, click Stairs or press Enter.</source>
        <translation>階段の上にいます。「階段」をクリックするか、Enterを押すと降ります。</translation>
    </message>
    <message>
        <source>Find the stairs. Move with the arrows or a click, or let Explore (O) walk for you. Help (?) has the rest.</source>
        <translation>階段を探しましょう。矢印かクリックで移動するか、「探索」(O) に任せます。詳しくは「ヘルプ」(?) をご覧ください。</translation>
    </message>
    <message>
        <source>%1 is here. To use it, click Use or press Enter.</source>
        <translation>ここに %1 がある。使うには「使う」をクリックするか Enter を押す。</translation>
    </message>
    <message>
        <source>G or Enter</source>
        <translation>G または Enter</translation>
    </message>
    <message>
        <source>Use the object that you stand on</source>
        <translation>足元の仕掛けを使う</translation>
    </message>
    <message>
        <source>Wait, use an object, or take the stairs</source>
        <translation>待機、仕掛けを使う、または階段を下りる</translation>
    </message>
    <message>
        <source>Hit a monster, or step toward one</source>
        <translation>モンスターを攻撃する、または近づく</translation>
    </message>
</context>
<context>
    <name>frostline::EffectHelp</name>
    <message>
        <source>the least of several values</source>
        <translation>複数の値の最小値</translation>
    </message>
    <message>
        <source>the greatest of several values</source>
        <translation>複数の値の最大値</translation>
    </message>
    <message>
        <source>a value without its sign</source>
        <translation>絶対値</translation>
    </message>
    <message>
        <source>both hold</source>
        <translation>両方が成り立つ</translation>
    </message>
    <message>
        <source>either holds</source>
        <translation>どちらかが成り立つ</translation>
    </message>
    <message>
        <source>only on a condition</source>
        <translation>条件を満たすときのみ</translation>
    </message>
    <message>
        <source>whom it goes to</source>
        <translation>作用の対象</translation>
    </message>
</context>
<context>
    <name>frostline::EffectLine</name>
    <message>
        <source>No effect. Ctrl+Space lists the words.</source>
        <translation>作用なし。Ctrl+↓で単語の一覧を表示します。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
</context>
<context>
    <name>frostline::EndScreen</name>
    <message>
        <source>Retry the last fight</source>
        <translation>直前の戦闘に再挑戦</translation>
    </message>
    <message>
        <source>With the project as it stands now</source>
        <translation>現在のプロジェクトでプレイします</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度プレイ</translation>
    </message>
    <message>
        <source>With the same seed</source>
        <translation>同じシードでプレイします</translation>
    </message>
    <message>
        <source>With a random seed</source>
        <translation>ランダムなシードでプレイします</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>別のシード</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しいラン</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高スコア</translation>
    </message>
    <message>
        <source>%1, a new best</source>
        <translation>%1（新記録）</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>戦闘の勝利数</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>記録対象外</translation>
    </message>
    <message>
        <source>Played without unlocks</source>
        <translation>アンロックなしでプレイ</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>チート</translation>
    </message>
    <message>
        <source>Used in this run</source>
        <translation>このランで使用</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Unlocked: %1</source>
        <translation>アンロック: %1</translation>
    </message>
    <message>
        <source>Unlocked: %1 (%2)</source>
        <translation>アンロック: %1（%2）</translation>
    </message>
    <message>
        <source>The title screen lists %1 more.</source>
        <translation>ほか%1件はタイトル画面で確認できます。</translation>
    </message>
    <message>
        <source>Click, or use the arrows and Enter. Report (F8) saves a bug report.</source>
        <translation>クリックするか、矢印とEnterで選びます。「バグ報告」(F8) でバグレポートを保存します。</translation>
    </message>
</context>
<context>
    <name>frostline::EnemiesScreen</name>
    <message>
        <source>Vermin</source>
        <translation>雑魚</translation>
    </message>
    <message>
        <source>&amp;Fight This Enemy</source>
        <translation>この敵と戦う(&amp;F)</translation>
    </message>
    <message>
        <source>Fight this enemy</source>
        <translation>この敵と戦う</translation>
    </message>
    <message>
        <source>Seat and rows</source>
        <translation>座と Intent 列</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>調整…</translation>
    </message>
    <message>
        <source>Find the HP at which a fight at the tool bar&apos;s depth costs what you want</source>
        <translation>ツールバーの深度での戦闘の損失が目標どおりになるHPを探します</translation>
    </message>
    <message>
        <source>Tune This Enemy…</source>
        <translation>この敵を調整…</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>形態</translation>
    </message>
</context>
<context>
    <name>frostline::EnemyItem</name>
    <message>
        <source>Defeated.</source>
        <translation>撃破済みです。</translation>
    </message>
    <message>
        <source>The row is empty.</source>
        <translation>Intent 列は空です。</translation>
    </message>
    <message>
        <source>1 crossing empties this row.</source>
        <translation>1回跨ぐとこの列は空になります。</translation>
    </message>
    <message>
        <source>%1 crossings empty this row.</source>
        <translation>%1回跨ぐとこの列は空になります。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
</context>
<context>
    <name>frostline::EntityList</name>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Shows only those with this in their id, name or tags.</source>
        <translation>ID、名前、タグにこの文字列を含むものだけを表示します。</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>絞り込み(&amp;F)</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
</context>
<context>
    <name>frostline::EntityScreen</name>
    <message>
        <source>There is nothing to edit yet. Add an entry with the + button above the list.</source>
        <translation>編集する項目がまだありません。リストの上の + ボタンで追加してください。</translation>
    </message>
    <message>
        <source>The battle that the live figures play on the tool bar&apos;s seed and depth (F7)</source>
        <translation>ツールバーのシードと深度でライブ指標がプレイする戦闘 (F7)</translation>
    </message>
</context>
<context>
    <name>frostline::EntryBar</name>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>IDを変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>使用箇所を検索(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1の新規作成</translation>
    </message>
    <message>
        <source>Files and scripts know it by its id: a lower-case letter, then lower-case letters, digits and underscores.</source>
        <translation>ファイルやスクリプトからはIDで参照されます。IDは英小文字で始め、英小文字、数字、アンダースコアを続けます。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1のIDを変更</translation>
    </message>
    <message>
        <source>Every use of the id is rewritten. Tables and decks go in the order of their ids, so renaming may change a seed&apos;s run.</source>
        <translation>このIDの使用箇所はすべて書き換えられます。テーブルとデッキはID順に並ぶため、IDを変更すると同じシードでもランが変わることがあります。</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>貼り付けできません</translation>
    </message>
    <message>
        <source>Nothing was pasted from the clipboard.

%1</source>
        <translation>クリップボードから何も貼り付けられませんでした。

%1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>ひな形(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy All Rows</source>
        <translation>すべての行をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Rows</source>
        <translation>行を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>%1 に貼り付け</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>The copy needs an id of its own. It has no name until you give it one.</source>
        <translation>コピーには別の ID が必要です。名前は付けるまで空のままです。</translation>
    </message>
</context>
<context>
    <name>frostline::EventList</name>
    <message>
        <source>Main events</source>
        <translation>主なイベント</translation>
    </message>
    <message>
        <source>Every event</source>
        <translation>全イベント</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>HP and block</source>
        <translation>HPとブロック</translation>
    </message>
    <message>
        <source>Statuses, traits</source>
        <translation>状態・特性</translation>
    </message>
    <message>
        <source>Items, food</source>
        <translation>アイテム・食料</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>イベントの種類</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>絞り込みに一致するものがありません。</translation>
    </message>
    <message>
        <source>Showing %L1 of %L2</source>
        <translation>%L2件中%L1件を表示</translation>
    </message>
</context>
<context>
    <name>frostline::EventText</name>
    <message>
        <source>Depth %1: %2</source>
        <translation>深度%1: %2</translation>
    </message>
    <message>
        <source>%1 opens a door.</source>
        <translation>%1が扉を開けた。</translation>
    </message>
    <message>
        <source>You pick up key %1. It opens every lock %2 on this floor.</source>
        <translation>鍵%1を拾った。このフロアの錠%2をすべて開けられる。</translation>
    </message>
    <message>
        <source>You open lock %1.</source>
        <translation>錠%1を開けた。</translation>
    </message>
    <message>
        <source>%1 comes into view.</source>
        <translation>%1が視界に入った。</translation>
    </message>
    <message>
        <source>The whole floor is revealed.</source>
        <translation>フロア全体が明らかになった。</translation>
    </message>
    <message>
        <source>You are suddenly somewhere else.</source>
        <translation>突然、別の場所に飛ばされた。</translation>
    </message>
    <message>
        <source>Cheat: %1.</source>
        <translation>チート: %1。</translation>
    </message>
    <message>
        <source>%1 drops %2.</source>
        <translation>%1は%2を落とした。</translation>
    </message>
    <message>
        <source>You pick up %1. You can equip it from your pack.</source>
        <translation>%1を拾った。持ち物から装備できる。</translation>
    </message>
    <message>
        <source>You pick up %1. You can add it to your deck from your pack.</source>
        <translation>%1を拾った。持ち物からデッキに加えられる。</translation>
    </message>
    <message>
        <source>You pick up %1.</source>
        <translation>%1を拾った。</translation>
    </message>
    <message>
        <source>You throw %1 at %2.</source>
        <translation>%2に%1を投げた。</translation>
    </message>
    <message>
        <source>You use %1.</source>
        <translation>%1を使った。</translation>
    </message>
    <message>
        <source>%1 turns out to be %2.</source>
        <translation>%1の正体は%2だった。</translation>
    </message>
    <message>
        <source>You equip %1.</source>
        <translation>%1を装備した。</translation>
    </message>
    <message>
        <source>You put away %1.</source>
        <translation>%1を外した。</translation>
    </message>
    <message>
        <source>You add %1 to your deck.</source>
        <translation>%1をデッキに加えた。</translation>
    </message>
    <message>
        <source>You gain %1 food (%2 now).</source>
        <translation>食料を%1得た（現在%2）。</translation>
    </message>
    <message>
        <source>You are no longer hungry.</source>
        <translation>空腹がおさまった。</translation>
    </message>
    <message>
        <source>You are hungry.</source>
        <translation>空腹になった。</translation>
    </message>
    <message>
        <source>You are starving. Eat, or lose HP.</source>
        <translation>飢餓に陥った。食べないとHPが減る。</translation>
    </message>
    <message>
        <source>Hunger gnaws at you.</source>
        <translation>飢えが体を蝕んだ。</translation>
    </message>
    <message>
        <source>You gain %1.</source>
        <translation>%1が付与された。</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1に%2が付与された。</translation>
    </message>
    <message>
        <source>%1 acts on you.</source>
        <translation>%1があなたに作用した。</translation>
    </message>
    <message>
        <source>%1 acts on %2.</source>
        <translation>%1が%2に作用した。</translation>
    </message>
    <message>
        <source>Your %1 ends.</source>
        <translation>%1が切れた。</translation>
    </message>
    <message>
        <source>%1 ends for %2.</source>
        <translation>%2の%1が切れた。</translation>
    </message>
    <message>
        <source>Your trait %1 is set off.</source>
        <translation>特性「%1」が発動した。</translation>
    </message>
    <message>
        <source>The trait %1 of %2 is set off.</source>
        <translation>%2の特性「%1」が発動した。</translation>
    </message>
    <message>
        <source>%1 hits you for %2 (%3 HP left).</source>
        <translation>%1から%2のダメージを受けた（残りHP %3）。</translation>
    </message>
    <message>
        <source>You hit %1 for %2 (%3 HP left).</source>
        <translation>%1に%2のダメージ（残りHP %3）。</translation>
    </message>
    <message>
        <source>%1 hits you for %2.</source>
        <translation>%1から%2のダメージを受けた。</translation>
    </message>
    <message>
        <source>You hit %1 for %2.</source>
        <translation>%1に%2のダメージ。</translation>
    </message>
    <message>
        <source>You heal %1 (%2 HP now).</source>
        <translation>HPが%1回復した（現在HP %2）。</translation>
    </message>
    <message>
        <source>%1 heals %2 (%3 HP now).</source>
        <translation>%1のHPが%2回復した（現在HP %3）。</translation>
    </message>
    <message>
        <source>You gain %1 block (%2 now).</source>
        <translation>ブロックを%1得た（現在%2）。</translation>
    </message>
    <message>
        <source>%1 gains %2 block (%3 now).</source>
        <translation>%1はブロックを%2得た（現在%3）。</translation>
    </message>
    <message>
        <source>You die.</source>
        <translation>あなたは力尽きた。</translation>
    </message>
    <message>
        <source>%1 dies.</source>
        <translation>%1は倒れた。</translation>
    </message>
    <message>
        <source>Wave %1: a battle opens against %2.</source>
        <translation>Wave %1: %2との戦闘が始まった。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>%1 takes seat %2 and intends nothing.</source>
        <translation>%1は座%2についた。Intent はない。</translation>
    </message>
    <message>
        <source>%1 takes seat %2 and intends %3.</source>
        <translation>%1は座%2に着いた。予兆: %3。</translation>
    </message>
    <message>
        <source>You gain %1 ink (%2 now).</source>
        <translation>インクを%1得た（現在%2）。</translation>
    </message>
    <message>
        <source>Your swaps this round go up by %1.</source>
        <translation>このラウンドの入れ替えが%1回増えた。</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>%1を引いた。</translation>
    </message>
    <message>
        <source>You play a blanked %1 for %2 ink; the marker goes from %3 to %4.</source>
        <translation>インクを%2消費して白紙化された「%1」を使い、刻が%3から%4へ動いた。</translation>
    </message>
    <message>
        <source>You play %1 for %2 ink; the marker goes from %3 to %4.</source>
        <translation>インクを%2消費して「%1」を使い、刻が%3から%4へ動いた。</translation>
    </message>
    <message>
        <source>Your page %1 is blanked.</source>
        <translation>ページ「%1」が白紙化された。</translation>
    </message>
    <message>
        <source>You cross the seat of %1.</source>
        <translation>%1の座を跨いだ。</translation>
    </message>
    <message>
        <source>You strike %1 from the row of %2.</source>
        <translation>%2の Intent 列から「%1」を打ち消した。</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1は%2を使った。</translation>
    </message>
    <message>
        <source>You win the battle.</source>
        <translation>戦闘に勝利した。</translation>
    </message>
    <message>
        <source>%1 gems clear by themselves, for no reward.</source>
        <translation>ジェムが%1個ひとりでに消えた（報酬なし）。</translation>
    </message>
    <message>
        <source>You match %1 gems.</source>
        <translation>ジェムを%1個マッチさせた。</translation>
    </message>
    <message>
        <source>Cascade %1 clears %2 gems.</source>
        <translation>連鎖%1でジェムが%2個消えた。</translation>
    </message>
    <message>
        <source>The free gems are reshuffled.</source>
        <translation>凍っていないジェムがシャッフルされた。</translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>勝利を収めた。</translation>
    </message>
    <message>
        <source>The battle was still undecided after %1 rounds.</source>
        <translation>%1ラウンドを経ても戦闘は決着しなかった。</translation>
    </message>
    <message>
        <source>The run was stopped before its end.</source>
        <translation>ランは途中で打ち切られた。</translation>
    </message>
    <message>
        <source>Starved to death at depth %1.</source>
        <translation>深度%1で餓死した。</translation>
    </message>
    <message>
        <source>Killed by %1 at depth %2.</source>
        <translation>深度%2で%1に倒された。</translation>
    </message>
    <message>
        <source>Killed by your own hand at depth %1.</source>
        <translation>深度%1で自滅した。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Something</source>
        <translation>何者か</translation>
    </message>
    <message>
        <source>Defence stops %1.</source>
        <translation>防御力で%1軽減。</translation>
    </message>
    <message>
        <source>Block absorbs %1.</source>
        <translation>ブロックで%1吸収。</translation>
    </message>
    <message>
        <source>You lose %1 HP (%2 left).</source>
        <translation>HPを%1失った（残り%2）。</translation>
    </message>
    <message>
        <source>%1 loses %2 HP (%3 left).</source>
        <translation>%1はHPを%2失った（残り%3）。</translation>
    </message>
    <message>
        <source>You play %1 for %2 ink; the marker stays on %3.</source>
        <translation>インクを%2消費して「%1」を使った。刻は%3のまま。</translation>
    </message>
    <message>
        <source>The ice at %1 thickens to %2 layers.</source>
        <translation>%1の氷が%2層になった。</translation>
    </message>
    <message>
        <source>Ice lands on the gem at %1.</source>
        <translation>%1のジェムが凍った。</translation>
    </message>
    <message>
        <source>A layer of the ice at %1 melts (%2 left).</source>
        <translation>%1の氷が1層溶けた（残り%2）。</translation>
    </message>
    <message>
        <source>The ice at %1 melts.</source>
        <translation>%1の氷が溶けた。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>You eat %1.</source>
        <translation>%1を食べた。</translation>
    </message>
    <message>
        <source>You drink %1.</source>
        <translation>%1を飲んだ。</translation>
    </message>
    <message>
        <source>You read %1.</source>
        <translation>%1を読んだ。</translation>
    </message>
    <message>
        <source>You get %1. You can equip it from your pack.</source>
        <translation>%1 を手に入れた。持ち物から装備できる。</translation>
    </message>
    <message>
        <source>You get %1.</source>
        <translation>%1 を手に入れた。</translation>
    </message>
    <message>
        <source>%1 rises again as %2, with %3 HP.</source>
        <translation>%1 は %2 として復活した（HP %3）。</translation>
    </message>
    <message>
        <source>%1 becomes %2, with %3 HP.</source>
        <translation>%1 は %2 に変身した（HP %3）。</translation>
    </message>
    <message>
        <source>%1 appears, called by %2.</source>
        <translation>%2 に呼ばれて %1 が現れた。</translation>
    </message>
    <message>
        <source>%1 lands on the gem at %2.</source>
        <translation>%2 のジェムに %1 が落ちた。</translation>
    </message>
    <message>
        <source>%1 at %2 loses a layer (%3 left).</source>
        <translation>%2 の %1 の層がひとつ減った（残り %3）。</translation>
    </message>
    <message>
        <source>%1 at %2 is cleared.</source>
        <translation>%2 の %1 を除去した。</translation>
    </message>
    <message>
        <source>%1 at %2 goes off.</source>
        <translation>%2 の %1 が発動した。</translation>
    </message>
    <message>
        <source>You gain %1 %2 (%3 now).</source>
        <translation>%2 を %1 得た（現在 %3）。</translation>
    </message>
    <message>
        <source>You spend %1 %2 (%3 left).</source>
        <translation>%2 を %1 使った（残り %3）。</translation>
    </message>
    <message>
        <source>Choose a page to forget.</source>
        <translation>忘れるページを選ぶ。</translation>
    </message>
    <message>
        <source>%1 offers %2.</source>
        <translation>%1 が %2 を提示した。</translation>
    </message>
    <message>
        <source>You move on.</source>
        <translation>先へ進んだ。</translation>
    </message>
    <message>
        <source>You take %1.</source>
        <translation>%1 を選んだ。</translation>
    </message>
    <message>
        <source>You forget %1.</source>
        <translation>%1 を忘れた。</translation>
    </message>
    <message>
        <source>A lock %1 springs open.</source>
        <translation>錠 %1 が開いた。</translation>
    </message>
    <message>
        <source>You notice %1.</source>
        <translation>%1 に気づいた。</translation>
    </message>
    <message>
        <source>You set off %1.</source>
        <translation>%1 を作動させた。</translation>
    </message>
    <message>
        <source>%2 sets off %1.</source>
        <translation>%2 が %1 を作動させた。</translation>
    </message>
    <message>
        <source>%1 appears.</source>
        <translation>%1 が現れた。</translation>
    </message>
</context>
<context>
    <name>frostline::ExportDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>書き出す(&amp;E)</translation>
    </message>
    <message>
        <source>Export My Runs</source>
        <translation>自分のランを書き出す</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Else&amp;where…</source>
        <translation>別の場所(&amp;W)…</translation>
    </message>
    <message>
        <source>Your runs and bug reports of this game will be copied, with your name, to this folder. Nothing is sent anywhere.
%1</source>
        <translation>このゲームのランとバグ報告を、あなたの名前を付けて次のフォルダーにコピーします。どこにも送信しません。
%1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>The runs could not be saved in %1. %2</source>
        <translation>ランを %1 に保存できませんでした。%2</translation>
    </message>
    <message>
        <source>You have no runs of this game yet.</source>
        <translation>このゲームのランはまだありません。</translation>
    </message>
    <message>
        <source>Files exported: %1. Send this folder:
%2</source>
        <translation>%1 個のファイルを書き出しました。このフォルダーを送ってください:
%2</translation>
    </message>
</context>
<context>
    <name>frostline::FactSheet</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>frostline::FailureList</name>
    <message>
        <source>Floors that failed</source>
        <translation>失敗したフロア</translation>
    </message>
    <message>
        <source>A click opens the seed, and goes to the field to change.</source>
        <translation>クリックするとそのシードを開き、変更すべきフィールドへ移動します。</translation>
    </message>
</context>
<context>
    <name>frostline::FigureChart</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>%1 (lowest %2 of %3)</source>
        <translation>%1（%3件中の下位%2件）</translation>
    </message>
    <message>
        <source>%1 (top %2 of %3)</source>
        <translation>%1（%3件中の上位%2件）</translation>
    </message>
</context>
<context>
    <name>frostline::FigurePicker</name>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
</context>
<context>
    <name>frostline::FigureReadout</name>
    <message>
        <source>Seeds behind “%1”…</source>
        <translation>「%1」の元になったシード…</translation>
    </message>
    <message>
        <source>Click for the seeds behind it, and their replays.</source>
        <translation>クリックすると、元になったシードとそのリプレイを表示します。</translation>
    </message>
    <message>
        <source>With its 95% interval.</source>
        <translation>95%区間付きです。</translation>
    </message>
    <message>
        <source>New: there is no saved version.</source>
        <translation>新規: 保存版はありません。</translation>
    </message>
    <message>
        <source>The saved version cannot play this.</source>
        <translation>保存版ではプレイできません。</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>保存版: %1</translation>
    </message>
    <message>
        <source>No change on any seed</source>
        <translation>どのシードでも変化なし</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>frostline::FindPanel</name>
    <message>
        <source>Search</source>
        <translation>検索対象</translation>
    </message>
    <message>
        <source>The condition is tried on the floor of every depth, or on the end of a run.</source>
        <translation>条件は、各深度のフロア、またはランの終了時に対して判定されます。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Who plays the runs.</source>
        <translation>ランをプレイするボットです。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A range with both ends included, such as 1..1000, or one seed.</source>
        <translation>1..1000のような両端を含む範囲、または1つのシードです。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The search stops when it has found this many.</source>
        <translation>この件数が見つかると検索を終了します。</translation>
    </message>
    <message>
        <source>Ctrl+Space lists the names</source>
        <translation>Ctrl+↓で名前を一覧表示</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The condition, written as after “if” in an effect. Enter starts the search.</source>
        <translation>作用の「if」の後と同じ書き方の条件です。Enterで検索を開始します。</translation>
    </message>
    <message>
        <source>The seeds must be one seed, or a rising range such as 1..1000.</source>
        <translation>シードは1つだけ指定するか、1..1000のような昇順の範囲にしてください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Cancel the Search</source>
        <translation>検索をキャンセル</translation>
    </message>
    <message>
        <source>Start the Search</source>
        <translation>検索を開始</translation>
    </message>
    <message>
        <source>The design has changed since this search began, so its results may no longer hold. Find again.</source>
        <translation>検索の開始後にデザインが変更されたため、結果が当てはまらない可能性があります。再検索してください。</translation>
    </message>
    <message>
        <source>Type a condition or click an example, then press Enter.</source>
        <translation>条件を入力するか例をクリックして、Enterを押してください。</translation>
    </message>
    <message>
        <source>Runs found: %L1. Seeds searched: %L2.</source>
        <translation>見つかったラン: %L1。検索したシード: %L2。</translation>
    </message>
    <message>
        <source>Floors found: %L1. Seeds searched: %L2.</source>
        <translation>見つかったフロア: %L1。検索したシード: %L2。</translation>
    </message>
    <message>
        <source>The limit was reached.</source>
        <translation>上限に達しました。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>検索をキャンセルしました。</translation>
    </message>
    <message>
        <source>Floors that could not be generated: %L1.</source>
        <translation>生成できなかったフロア: %L1。</translation>
    </message>
    <message>
        <source>Double-click one to see it.</source>
        <translation>ダブルクリックで表示します。</translation>
    </message>
</context>
<context>
    <name>frostline::FindingsView</name>
    <message>
        <source>Seeds found</source>
        <translation>見つかったシード</translation>
    </message>
    <message>
        <source>Floors that failed</source>
        <translation>失敗したフロア</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
</context>
<context>
    <name>frostline::FloorHistogram</name>
    <message>
        <source>Measure again</source>
        <translation>再測定</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Measure Again</source>
        <translation>再測定</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>%1 · %2 · floors: %L3</source>
        <translation>%1 · %2 · フロア数: %L3</translation>
    </message>
    <message>
        <source>%1 · showing no. %L2</source>
        <translation>%1 · %L2番目を表示中</translation>
    </message>
    <message>
        <source>Measuring the floors of depth %1…</source>
        <translation>深度%1のフロアを測定中…</translation>
    </message>
    <message>
        <source>The measuring was cancelled.</source>
        <translation>測定をキャンセルしました。</translation>
    </message>
    <message>
        <source>%L1 of %L2 floors at depth %3 failed.</source>
        <translation>深度%3のフロア%L2個のうち%L1個が失敗しました。</translation>
    </message>
    <message>
        <source>%L1 floors at depth %2. Click a bin for its next seed.</source>
        <translation>深度%2のフロア%L1個。ビンを押すと次のシードを開きます。</translation>
    </message>
</context>
<context>
    <name>frostline::FloorPreview</name>
    <message>
        <source>Floor</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>フロア(&amp;F)</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>サムネイル</translation>
    </message>
    <message>
        <source>Contact &amp;Sheet</source>
        <translation>サムネイル(&amp;S)</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>&amp;Histogram</source>
        <translation>ヒストグラム(&amp;H)</translation>
    </message>
    <message>
        <source>Next &amp;Overlay</source>
        <translation>次のオーバーレイ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>このレベルを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Make &amp;Editable…</source>
        <translation>編集可能にする(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit this level</source>
        <translation>このレベルを編集</translation>
    </message>
    <message>
        <source>Make editable…</source>
        <translation>編集可能にする…</translation>
    </message>
    <message>
        <source>This depth is an authored level. Go to it (Ctrl+M)</source>
        <translation>この深度は手作りのレベルです。そのレベルへ移動します (Ctrl+M)</translation>
    </message>
    <message>
        <source>Turn this floor into a level that you can paint (Ctrl+M)</source>
        <translation>このフロアをペイントできるレベルに変換します (Ctrl+M)</translation>
    </message>
    <message>
        <source>Depth %1 is the level “%2”, so the generator plays no part here.</source>
        <translation>深度%1はレベル「%2」のため、生成方式は使われません。</translation>
    </message>
</context>
<context>
    <name>frostline::FloorScenery</name>
    <message>
        <source>+%1 food</source>
        <translation>食料 +%1</translation>
    </message>
</context>
<context>
    <name>frostline::FloorView</name>
    <message>
        <source>Floor</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>Go to the Faulty Field</source>
        <translation>問題のフィールドへ移動</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>到達可能性</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>開始地点からの距離</translation>
    </message>
    <message>
        <source>Route to the stairs</source>
        <translation>階段への経路</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>隘路</translation>
    </message>
    <message>
        <source>Carved repairs</source>
        <translation>掘削による修復</translation>
    </message>
    <message>
        <source>Sight from the cursor</source>
        <translation>カーソルからの視界</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>What the colours on the floor show.</source>
        <translation>フロア上の色が表す内容です。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>an action and its keys</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>This floor cannot be generated.</source>
        <translation>このフロアは生成できません。</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1へ移動</translation>
    </message>
    <message>
        <source>Vault, outlined</source>
        <translation>特別室（枠線）</translation>
    </message>
    <message>
        <source>Point at a cell to inspect it. The wheel zooms; a drag pans.</source>
        <translation>マスを指すと詳細を表示します。ホイールでズーム、ドラッグで移動します。</translation>
    </message>
    <message>
        <source>%1 × %2 · all %L3 walkable cells reachable · steps to the stairs: %L4 · monsters: %L5 · items: %L6 · vaults: %L7</source>
        <translation>%1 × %2 · 歩ける全%L3マスに到達可能 · 階段まで%L4歩 · モンスター: %L5 · アイテム: %L6 · 特別室: %L7</translation>
    </message>
    <message>
        <source>%1, the boss</source>
        <translation>%1（ボス）</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>steps from the start: %L1</source>
        <translation>開始地点から%L1歩</translation>
    </message>
</context>
<context>
    <name>frostline::FormGraph</name>
    <message>
        <source>becomes</source>
        <translation>変身</translation>
    </message>
    <message>
        <source>summons</source>
        <translation>召喚</translation>
    </message>
    <message>
        <source>places</source>
        <translation>設置</translation>
    </message>
    <message>
        <source>When it goes off</source>
        <translation>発動時</translation>
    </message>
    <message>
        <source>%1 · %2 HP</source>
        <translation>%1 · HP %2</translation>
    </message>
    <message>
        <source>It has one form, and summons nobody. Write “become ENEMY” or “summon ENEMY” in a trait or an Intent, or add a boss from a template with + above the list.</source>
        <translation>形態はひとつで、何も召喚しません。特性か Intent に「become ENEMY」や「summon ENEMY」と書くか、リストの上の + でひな形からボスを追加してください。</translation>
    </message>
</context>
<context>
    <name>frostline::GameWindow</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>frostline::GoalTuningTab</name>
    <message>
        <source>Choose the fields that may change, or groups such as enemies[*].hp*, and press Run. The search finds the least change that meets all of the project’s goals. The project changes only when you apply it.</source>
        <translation>変更してよいフィールドや enemies[*].hp* などのグループを選び、「実行」を押してください。すべての目標を満たす最小の変更を探します。適用するまでプロジェクトは変わりません。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Apply the Tuned Values</source>
        <translation>調整した値をすべて適用</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Leaves this field as it is.</source>
        <translation>このフィールドは変更しません。</translation>
    </message>
    <message>
        <source>Remove Field %1</source>
        <translation>フィールド%1を外す</translation>
    </message>
    <message>
        <source>The project has no goals yet. Add some on the Goals tab.</source>
        <translation>プロジェクトにまだ目標がありません。「目標」タブで追加してください。</translation>
    </message>
    <message>
        <source>Fields that change: %1 of %2</source>
        <translation>変更するフィールド: %2個中%1個</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>This is the best design so far. There is no verdict until the search ends.</source>
        <translation>現時点で最良の設計です。判定は探索の終了後に出ます。</translation>
    </message>
    <message>
        <source>Apply anyway</source>
        <translation>それでも適用</translation>
    </message>
    <message>
        <source>Designs tried: %L1. The goals’ figures are from fresh seeds, %2.</source>
        <translation>試した設計: %L1通り。目標の数値は新しいシード%2のものです。</translation>
    </message>
    <message>
        <source>The search plays seeds %1.</source>
        <translation>探索はシード%1をプレイします。</translation>
    </message>
    <message>
        <source>With the tuned values</source>
        <translation>調整後の値の場合</translation>
    </message>
    <message>
        <source>Tune to the Goals</source>
        <translation>目標に合わせた調整</translation>
    </message>
    <message>
        <source>Applied, as one undo step. The search was made before that edit.</source>
        <translation>適用しました。1回の「元に戻す」で戻せます。探索はこの編集の前のものです。</translation>
    </message>
</context>
<context>
    <name>frostline::GoalWatch</name>
    <message>
        <source>Check Goals in the Background</source>
        <translation>目標をバックグラウンドで確認</translation>
    </message>
</context>
<context>
    <name>frostline::GoalsTab</name>
    <message>
        <source>A goal is a band in which a figure should lie. Press Run to check the project’s goals. A new one takes its bot and start from the strip above.</source>
        <translation>目標とは、指標が収まるべき範囲です。「実行」でプロジェクトの目標を確認します。新しい目標のボットと開始条件は、上の設定から取られます。</translation>
    </message>
    <message>
        <source>Add as a goal</source>
        <translation>目標に追加</translation>
    </message>
    <message>
        <source>Edit goals</source>
        <translation>目標を編集</translation>
    </message>
    <message>
        <source>Add as a Goal</source>
        <translation>目標に追加</translation>
    </message>
    <message>
        <source>Edit the Goals</source>
        <translation>目標を編集</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Left empty, the band has no lower end.</source>
        <translation>空欄なら下限はありません。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Left empty, the band has no upper end.</source>
        <translation>空欄なら上限はありません。</translation>
    </message>
    <message>
        <source>Stores this band in the project, with the strip’s bot and start.</source>
        <translation>この範囲を、上のボットと開始条件とともにプロジェクトに保存します。</translation>
    </message>
    <message>
        <source>Goes to the goals on the Rules screen.</source>
        <translation>「ルール」画面の目標へ移動します。</translation>
    </message>
    <message>
        <source>A goal needs a number for one end or both, the lower first. A share is typed as a percentage.</source>
        <translation>下限と上限の少なくとも一方に数値が必要です。下限は上限以下にしてください。割合はパーセントで入力します。</translation>
    </message>
    <message>
        <source>A goal’s bot can ignore only one system.</source>
        <translation>目標のボットが無視できるシステムは1つだけです。</translation>
    </message>
    <message>
        <source>Add a Goal</source>
        <translation>目標の追加</translation>
    </message>
    <message>
        <source>The project has no goals yet.</source>
        <translation>プロジェクトにまだ目標がありません。</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2, each with its own bot and start, on seeds %3.</source>
        <translation>達成した目標: %2件中%1件 (目標ごとのボットと開始条件、シード%3)。</translation>
    </message>
</context>
<context>
    <name>frostline::HandItem</name>
    <message>
        <source>No pages in hand</source>
        <translation>手札なし</translation>
    </message>
</context>
<context>
    <name>frostline::HelpScreen</name>
    <message>
        <source>Keys (?)</source>
        <translation>キー (?)</translation>
    </message>
    <message>
        <source>Rules (F1)</source>
        <translation>ルール (F1)</translation>
    </message>
    <message>
        <source>In the dungeon</source>
        <translation>ダンジョン内</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>戦闘中</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Show the battle hints again</source>
        <translation>戦闘のヒントをもう一度表示</translation>
    </message>
</context>
<context>
    <name>frostline::HintItem</name>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
</context>
<context>
    <name>frostline::Hud</name>
    <message>
        <source>Nothing equipped</source>
        <translation>装備なし</translation>
    </message>
    <message>
        <source>No statuses</source>
        <translation>状態なし</translation>
    </message>
    <message>
        <source>Cheats used</source>
        <translation>チート使用</translation>
    </message>
    <message>
        <source>Food runs down as you act in the dungeon. At 0 you starve and lose HP.</source>
        <translation>食料はダンジョンで行動するたびに減ります。0になると飢えてHPを失います。</translation>
    </message>
    <message>
        <source>HP %v / %m</source>
        <translation>HP %v / %m</translation>
    </message>
    <message>
        <source>The number of this battle in the run, or of the next one.</source>
        <translation>現在の戦闘、または次の戦闘がランの何戦目かを示します。</translation>
    </message>
    <message>
        <source>The project&apos;s fingerprint and Frostline&apos;s version. With the seed, they name this run in a bug report.</source>
        <translation>プロジェクトのフィンガープリントと Frostline のバージョンです。シードと合わせて、バグ報告でこのランを特定します。</translation>
    </message>
    <message>
        <source>Key %1 opens every lock %2 on this floor.</source>
        <translation>鍵%1は、このフロアの錠%2をすべて開けます。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>It counts for no score or unlock, and cannot be continued.</source>
        <translation>スコアやアンロックの対象にならず、続きからの再開もできません。</translation>
    </message>
    <message>
        <source>Everybody has this seed today, and nobody has unlocks.</source>
        <translation>今日は全員がこのシードを使い、アンロックは誰にも適用されません。</translation>
    </message>
    <message>
        <source>Project %1 · Frostline %2</source>
        <translation>プロジェクト %1 · Frostline %2</translation>
    </message>
    <message>
        <source>Single fight</source>
        <translation>単発戦闘</translation>
    </message>
    <message>
        <source>Depth %1 of %2</source>
        <translation>深度 %1 / %2</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Wave %1</translation>
    </message>
    <message>
        <source>Next wave %1</source>
        <translation>次の Wave %1</translation>
    </message>
    <message>
        <source>Attack %1 · Defence %2 · Ice %3</source>
        <translation>攻撃力 %1 · 防御力 %2 · 氷 %3</translation>
    </message>
    <message>
        <source>Food %v</source>
        <translation>食料 %v</translation>
    </message>
    <message>
        <source>Hungry %v</source>
        <translation>空腹 %v</translation>
    </message>
    <message>
        <source>Starving</source>
        <translation>飢餓</translation>
    </message>
</context>
<context>
    <name>frostline::IdDialog</name>
    <message>
        <source>&amp;Id</source>
        <translation>ID(&amp;I)</translation>
    </message>
</context>
<context>
    <name>frostline::ImportDialog</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Add a new level with the id</source>
        <translation>次のIDで新しいレベルを追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replace “%1”</source>
        <translation>「%1」を置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move them</source>
        <translation>これらを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Warnings and problems</source>
        <translation>警告と問題</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>Id of the new level</source>
        <translation>新しいレベルのID</translation>
    </message>
    <message>
        <source>The level keeps whatever the file lacks, such as its name or its monsters.</source>
        <translation>名前やモンスターなど、ファイルにない内容はレベルのものが残ります。</translation>
    </message>
    <message>
        <source>If they stay, each is an error until you move it.</source>
        <translation>残す場合、移動するまでそれぞれエラーになります。</translation>
    </message>
    <message>
        <source>The new tiles leave no floor under these: %1</source>
        <translation>新しいタイルでは、次のものの下に床がなくなります: %1</translation>
    </message>
    <message>
        <source>%1 · %2 × %3 · monsters: %4 · items: %5</source>
        <translation>%1 · %2 × %3 · モンスター: %4 · アイテム: %5</translation>
    </message>
    <message>
        <source>To mend afterwards: %1</source>
        <translation>後で修正が必要: %1</translation>
    </message>
    <message>
        <source>Nothing is left out, and the level has no problems.</source>
        <translation>除外されるものはなく、レベルに問題もありません。</translation>
    </message>
</context>
<context>
    <name>frostline::Inspection</name>
    <message>
        <source>Key %1</source>
        <translation>鍵%1</translation>
    </message>
    <message>
        <source>It opens every lock %1 on this floor.</source>
        <translation>このフロアの錠%1をすべて開けます。</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>錠%1</translation>
    </message>
    <message>
        <source>It opens with key %1.</source>
        <translation>鍵%1で開きます。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Walk into it to open it.</source>
        <translation>向かって進むと開きます。</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>開いた扉</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>裂け目</translation>
    </message>
    <message>
        <source>You can see across it, but not cross it.</source>
        <translation>向こう側は見えますが、渡れません。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>You came in here. There is no way back.</source>
        <translation>ここから入ってきました。戻る道はありません。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>The way down.</source>
        <translation>下へ続いています。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>フロア</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Boss: the stairs are barred while it lives.</source>
        <translation>ボス: 生きている間は階段が封鎖されます。</translation>
    </message>
    <message>
        <source>Vermin: it fights only by bumps.</source>
        <translation>雑魚: 体当たりだけで戦います。</translation>
    </message>
    <message>
        <source>A bump opens a battle. Seat: %1. Style: %2.</source>
        <translation>体当たりで戦闘が始まります。座: %1。スタイル: %2。</translation>
    </message>
    <message>
        <source>Barred stairs</source>
        <translation>封鎖された階段</translation>
    </message>
    <message>
        <source>HP %1 / %2</source>
        <translation>HP %1 / %2</translation>
    </message>
    <message>
        <source>Attack %1 · Defence %2 · Speed %3</source>
        <translation>攻撃力 %1 · 防御力 %2 · 速さ %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a status and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is spent.</source>
        <translation>使用済みです。</translation>
    </message>
</context>
<context>
    <name>frostline::ItemText</name>
    <message>
        <source>Attack %1</source>
        <translation>攻撃力 %1</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <translation>防御力 %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速さ %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 (%2 turn)</source>
        <translation>%1（%2ターン）</translation>
    </message>
    <message>
        <source>%1 (%2 turns)</source>
        <translation>%1（%2ターン）</translation>
    </message>
    <message>
        <source>Unidentified.</source>
        <translation>未識別です。</translation>
    </message>
    <message>
        <source>Adds %1 to your deck.</source>
        <translation>%1をデッキに加えます。</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>射程 %1</translation>
    </message>
    <message>
        <source>Damage dealt × %1</source>
        <translation>与ダメージ × %1</translation>
    </message>
    <message>
        <source>Damage taken × %1</source>
        <translation>被ダメージ × %1</translation>
    </message>
    <message>
        <source>Each turn: %1</source>
        <translation>毎ターン: %1</translation>
    </message>
    <message>
        <source>Costs %1 ink · Moves the marker %2</source>
        <translation>インク %1 · 刻の移動 %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <comment>a trait&apos;s name, trigger and effects</comment>
        <translation>%1（%2）: %3</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>%1, once</source>
        <translation>%1、一度だけ</translation>
    </message>
    <message>
        <source>A match beside it takes off a layer.</source>
        <translation>隣でマッチすると層がひとつ減ります。</translation>
    </message>
    <message>
        <source>A match with its gem takes off a layer.</source>
        <translation>そのジェムでマッチすると層がひとつ減ります。</translation>
    </message>
    <message>
        <source>A match on it or beside it takes off a layer.</source>
        <translation>その上か隣でマッチすると層がひとつ減ります。</translation>
    </message>
    <message>
        <source>When it goes off: %1</source>
        <translation>発動時: %1</translation>
    </message>
    <message>
        <source>When cleared: %1</source>
        <translation>除去時: %1</translation>
    </message>
    <message>
        <source>Its gem cannot be swapped.</source>
        <translation>そのジェムは入れ替えられません。</translation>
    </message>
    <message>
        <source>Its gem matches nothing.</source>
        <translation>そのジェムは何ともマッチしません。</translation>
    </message>
    <message>
        <source>It moves with its gem.</source>
        <translation>ジェムと一緒に動きます。</translation>
    </message>
    <message>
        <source>Open every lock %1.</source>
        <translation>錠 %1 をすべて開ける。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>何も起きない。</translation>
    </message>
</context>
<context>
    <name>frostline::JumpDialog</name>
    <message>
        <source>Jump To</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Parts of the name or id of an entity or an action</source>
        <translation>エンティティや操作の名前・IDの一部</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>The first %1 of %2 are listed. Type more to narrow them down.</source>
        <translation>%2件中、最初の%1件を表示しています。続けて入力すると絞り込めます。</translation>
    </message>
    <message>
        <source>Up and Down choose, and Enter goes there.</source>
        <translation>↑↓で選択し、Enterで移動します。</translation>
    </message>
    <message>
        <source>&amp;Jump To…</source>
        <translation>ジャンプ(&amp;J)…</translation>
    </message>
</context>
<context>
    <name>frostline::KitBox</name>
    <message>
        <source>Another &amp;kit</source>
        <translation>別の初期装備(&amp;K)</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>W&amp;eapon</source>
        <translation>武器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Armour</source>
        <translation>防具(&amp;A)</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
</context>
<context>
    <name>frostline::LevelActions</name>
    <message>
        <source>&amp;Pencil</source>
        <translation>鉛筆(&amp;P)</translation>
    </message>
    <message>
        <source>With Shift, a click draws a line from the last cell.</source>
        <translation>Shiftを押しながらクリックすると、直前のマスから直線を引きます。</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直線(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>四角形(&amp;R)</translation>
    </message>
    <message>
        <source>Fille&amp;d Rectangle</source>
        <translation>塗りつぶし四角形(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>塗りつぶし(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>消しゴム(&amp;E)</translation>
    </message>
    <message>
        <source>Takes away a monster or an item, or else the tile.</source>
        <translation>モンスターやアイテムを消します。なければタイルを消します。</translation>
    </message>
    <message>
        <source>Pic&amp;ker</source>
        <translation>スポイト(&amp;K)</translation>
    </message>
    <message>
        <source>A drag takes a stamp. The right button does the same.</source>
        <translation>ドラッグでスタンプを取得します。右ボタンでも同じ操作ができます。</translation>
    </message>
    <message>
        <source>&amp;Select Cells</source>
        <translation>マスを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Drag inside the selection to move it.</source>
        <translation>選択範囲の内側をドラッグすると移動できます。</translation>
    </message>
    <message>
        <source>Select E&amp;ntities</source>
        <translation>エンティティを選択(&amp;N)</translation>
    </message>
    <message>
        <source>Drag a monster, an item, a key, a lock, a door, the start or the stairs.</source>
        <translation>モンスター、アイテム、鍵、錠、扉、開始地点、階段をドラッグします。</translation>
    </message>
    <message>
        <source>Patrol &amp;Waypoints</source>
        <translation>巡回地点(&amp;W)</translation>
    </message>
    <message>
        <source>Click a monster, then the cells that it walks to. A second click takes one out.</source>
        <translation>モンスターをクリックしてから、巡回先のマスをクリックします。もう一度クリックすると解除します。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Crop to &amp;Selection</source>
        <translation>選択範囲で切り抜き(&amp;S)</translation>
    </message>
    <message>
        <source>The stamp, or else the selection, or else the whole level.</source>
        <translation>対象はスタンプ、なければ選択範囲、それもなければレベル全体です。</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror Top to &amp;Bottom</source>
        <translation>上下反転(&amp;B)</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>サイズ変更(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>経路(&amp;R)</translation>
    </message>
    <message>
        <source>The shortest walk from the start, by the keys, to the stairs.</source>
        <translation>開始地点から鍵を経由して階段に至る最短経路です。</translation>
    </message>
    <message>
        <source>&amp;Chokepoints</source>
        <translation>隘路(&amp;C)</translation>
    </message>
    <message>
        <source>The cells that there is no way round.</source>
        <translation>迂回できないマスです。</translation>
    </message>
    <message>
        <source>&amp;Key Order</source>
        <translation>鍵の順序(&amp;K)</translation>
    </message>
    <message>
        <source>What each key opens, in that key&apos;s colour.</source>
        <translation>それぞれの鍵で開く場所を、その鍵の色で示します。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>ツール(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
</context>
<context>
    <name>frostline::LevelCanvas</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>frostline::LevelCommands</name>
    <message>
        <source>The clipboard holds no level. %1</source>
        <translation>クリップボードにレベルがありません。%1</translation>
    </message>
    <message>
        <source>The stamp is %1 × %2. Resize the level if all of it is to fit.</source>
        <translation>スタンプは%1 × %2です。全体を収めるにはレベルのサイズを変更してください。</translation>
    </message>
    <message>
        <source>Remove an entity from %1</source>
        <translation>%1からエンティティを削除</translation>
    </message>
    <message>
        <source>Clear cells in %1</source>
        <translation>%1のマスを消去</translation>
    </message>
    <message>
        <source>Select some cells (R) or an entity (S) first.</source>
        <translation>先にマス(R)かエンティティ(S)を選択してください。</translation>
    </message>
    <message>
        <source>Go to the Paint tab first.</source>
        <translation>先に「ペイント」タブに切り替えてください。</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1を回転</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1を反転</translation>
    </message>
    <message>
        <source>Rotate cells in %1</source>
        <translation>%1のマスを回転</translation>
    </message>
    <message>
        <source>Mirror cells in %1</source>
        <translation>%1のマスを反転</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit in the level.</source>
        <translation>回転すると選択範囲がレベルに収まりません。</translation>
    </message>
    <message>
        <source>Select the cells to keep (R) first.</source>
        <translation>先に残すマスを選択(R)してください。</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1のサイズを変更</translation>
    </message>
    <message>
        <source>Monsters, items and waypoints that were cut off: %1</source>
        <translation>切り落とされたモンスター、アイテム、巡回地点: %1</translation>
    </message>
</context>
<context>
    <name>frostline::LevelDraft</name>
    <message>
        <source>A level can hold at most %L1 monsters, and as many items.</source>
        <translation>1つのレベルに置けるモンスターとアイテムは、それぞれ%L1までです。</translation>
    </message>
</context>
<context>
    <name>frostline::LevelFiles</name>
    <message>
        <source>Import Level</source>
        <translation>レベルをインポート</translation>
    </message>
    <message>
        <source>Tiled maps and text levels (*.tmx *.tmj *.json *.txt);;All files (*)</source>
        <translation>Tiledマップとテキストレベル (*.tmx *.tmj *.json *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation>Tiledマップ (*.tmx)</translation>
    </message>
    <message>
        <source>Tiled map in JSON (*.tmj)</source>
        <translation>JSON形式のTiledマップ (*.tmj)</translation>
    </message>
    <message>
        <source>Text, with the tiles only (*.txt)</source>
        <translation>テキスト、タイルのみ (*.txt)</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>レベルをエクスポート</translation>
    </message>
    <message>
        <source>The map and its tileset&apos;s picture were written. Keep them together.

%1</source>
        <translation>マップとタイルセットの画像を書き出しました。同じ場所に保管してください。

%1</translation>
    </message>
    <message>
        <source>“%1” cannot be imported. The project is unchanged.

%2</source>
        <translation>「%1」をインポートできません。プロジェクトは変更されていません。

%2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>The level cannot be exported to “%1”.

%2</source>
        <translation>レベルを「%1」にエクスポートできません。

%2</translation>
    </message>
    <message>
        <source>Frostline</source>
        <translation>Frostline</translation>
    </message>
</context>
<context>
    <name>frostline::LevelPalette</name>
    <message>
        <source>Cells that vary</source>
        <translation>変化するマス</translation>
    </message>
    <message>
        <source>Drawn from a table</source>
        <translation>表から引く</translation>
    </message>
</context>
<context>
    <name>frostline::LevelStatus</name>
    <message>
        <source>Every cell can be reached from outside the vault.</source>
        <translation>特別室の外からすべてのマスに到達できます。</translation>
    </message>
    <message>
        <source>The level can be finished, and every cell can be reached.</source>
        <translation>このレベルはクリア可能で、すべてのマスに到達できます。</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>クイック修正</translation>
    </message>
    <message>
        <source>Apply this quick fix (Ctrl+.)</source>
        <translation>このクイック修正を適用します (Ctrl+.)</translation>
    </message>
    <message>
        <source>Right click picks; a right drag takes a stamp.</source>
        <translation>右クリックでスポイト、右ドラッグでスタンプを取得します。</translation>
    </message>
    <message>
        <source>The zone&apos;s boss: %1</source>
        <translation>ゾーンのボス: %1</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択中: %1</translation>
    </message>
    <message>
        <source>Stamp: %1</source>
        <translation>スタンプ: %1</translation>
    </message>
    <message>
        <source>Steps to the stairs: %1</source>
        <translation>階段までの歩数: %1</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>経路なし</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>鍵: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>frostline::LevelsScreen</name>
    <message>
        <source>There is no level yet. Add one with the + button above the list.</source>
        <translation>レベルがまだありません。一覧の上の+ボタンで追加してください。</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>ここからプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Play this level from the cursor, the chosen cell or its start (F7)</source>
        <translation>カーソル位置、選択したマス、または開始地点からこのレベルをプレイします (F7)</translation>
    </message>
    <message>
        <source>New Vault</source>
        <translation>新規特別室</translation>
    </message>
    <message>
        <source>A vault is a set piece that a zone stamps into its generated floors.</source>
        <translation>特別室は、ゾーンが生成フロアに埋め込む作り込みの区画です。</translation>
    </message>
    <message>
        <source>&amp;New Vault…</source>
        <translation>新規特別室(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Tiled map or a text level (Ctrl+I)</source>
        <translation>Tiledマップやテキストレベルをインポートします (Ctrl+I)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export this level as a Tiled map or as text (Ctrl+E)</source>
        <translation>このレベルをTiledマップかテキストとしてエクスポートします (Ctrl+E)</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>In floors</source>
        <translation>フロア内</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
</context>
<context>
    <name>frostline::LikenessView</name>
    <message>
        <source>Bot, at its nearest skill</source>
        <translation>ボット（最も近い技量）</translation>
    </message>
    <message>
        <source>More than people</source>
        <translation>人との差</translation>
    </message>
    <message>
        <source>Same moves</source>
        <translation>同じ手の割合</translation>
    </message>
    <message>
        <source>Each bot plays the people&apos;s battles from the same openings, at every tenth of skill. Of those that lose as much HP as people do, the nearest is the one that makes most of their moves.</source>
        <translation>各ボットが、人の戦闘を同じ開始状態から、技量 1 割刻みでプレイします。HP 損失が人と同程度のボットのうち、同じ手を最も多く選ぶものを「最も近い」とします。</translation>
    </message>
    <message>
        <source>Cancelled. It starts again when this tab is next opened.</source>
        <translation>キャンセルしました。次にこのタブを開くとやり直します。</translation>
    </message>
    <message>
        <source>Playing their battles… %p%</source>
        <translation>戦闘をプレイ中… %p%</translation>
    </message>
    <message>
        <source>These runs have no finished battle.</source>
        <translation>これらのランには、決着のついた戦闘がありません。</translation>
    </message>
    <message>
        <source>Damage a battle</source>
        <translation>1 戦あたりのダメージ</translation>
    </message>
    <message>
        <source>%1 plays most like them. In a sample of %3 battles they took %2 damage each, before any healing.</source>
        <translation>最も近いのは %1 です。抽出した %3 回の戦闘で、人は回復前で平均 %2 のダメージを受けました。</translation>
    </message>
    <message>
        <source>No bot loses as they do; %1 comes nearest. In a sample of %3 battles they took %2 damage each, before any healing.</source>
        <translation>同程度にダメージを受けるボットはなく、最も近いのは %1 です。抽出した %3 回の戦闘で、人は回復前で平均 %2 のダメージを受けました。</translation>
    </message>
</context>
<context>
    <name>frostline::LineEditor</name>
    <message>
        <source>Separated by commas</source>
        <translation>カンマ区切り</translation>
    </message>
</context>
<context>
    <name>frostline::LineItem</name>
    <message>
        <source>Your marker
Each page moves it. Passing over a seat strikes that enemy&apos;s front Intent; starting or landing on the seat does not.</source>
        <translation>あなたの刻
ページを使うたびに動きます。座を跨ぐと、その敵の先頭の Intent を打ち消します。座から動き出したり、座に止まったりしても打ち消しません。</translation>
    </message>
    <message>
        <source>Margin
A longer move stops here. No enemy can sit here.</source>
        <translation>余白
これを越える移動はここで止まります。敵の座はここには置かれません。</translation>
    </message>
</context>
<context>
    <name>frostline::ListText</name>
    <message>
        <source>Damaged at line %1.</source>
        <translation>%1行目が破損しています。</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1を読み込めません。%2</translation>
    </message>
</context>
<context>
    <name>frostline::LiveStrip</name>
    <message>
        <source>Click a point for its replays.</source>
        <translation>点をクリックするとリプレイを表示します。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>HP cost</source>
        <translation>HP損失</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Iced cells by wave</source>
        <translation>Wave 別の氷マス</translation>
    </message>
    <message>
        <source>HP cost by wave</source>
        <translation>Wave 別のHP損失</translation>
    </message>
    <message>
        <source>Go to the Depth Where It Appears</source>
        <translation>出現する深度へ移動</translation>
    </message>
    <message>
        <source>Live figures</source>
        <translation>ライブ指標</translation>
    </message>
    <message>
        <source>To depth %1</source>
        <translation>深度%1へ</translation>
    </message>
    <message>
        <source>No run meets it at depth %1. Go to depth %2, where it first appears.</source>
        <translation>深度%1ではどのランでも出会いません。初めて出現する深度%2へ移動します。</translation>
    </message>
    <message>
        <source>There is nothing to fight yet.</source>
        <translation>戦う相手がまだいません。</translation>
    </message>
    <message>
        <source>No run can be played. %1</source>
        <translation>ランをプレイできません。%1</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>Fights at depth %2: %L1</source>
        <translation>深度%2で%L1戦</translation>
    </message>
    <message>
        <source>Fights at depth %2: %L1 so far…</source>
        <translation>深度%2で%L1戦完了…</translation>
    </message>
    <message>
        <source>Whole runs: %L1</source>
        <translation>通しで%L1ラン</translation>
    </message>
    <message>
        <source>Whole runs: %L1 so far…</source>
        <translation>通しで%L1ラン完了…</translation>
    </message>
    <message>
        <source>With the starting kit.</source>
        <translation>初期装備で戦います。</translation>
    </message>
    <message>
        <source>Each from a real arrival there.</source>
        <translation>実際の到着状態から戦います。</translation>
    </message>
    <message>
        <source>Each seed’s hero has the kit, HP, wave and ice with which the bot reached this depth, against this opponent as it was saved. Both versions use the same, and F7 plays that of the tool bar’s seed.</source>
        <translation>各シードの主人公は、ボットがこの深度に到着したときの装備、HP、Wave、氷を持ちます。道中のこの相手は保存時のものです。両バージョンとも同じ状態を使い、F7ではツールバーのシードの状態でプレイします。</translation>
    </message>
    <message>
        <source>No fight can be measured. %1</source>
        <translation>戦闘を計測できません。%1</translation>
    </message>
</context>
<context>
    <name>frostline::LoadedReplay</name>
    <message>
        <source>A note without words</source>
        <translation>本文のないメモ</translation>
    </message>
</context>
<context>
    <name>frostline::LocalTextEditor</name>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>frostline::LookEditor</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
</context>
<context>
    <name>frostline::LookPicker</name>
    <message>
        <source>Choose a Look</source>
        <translation>外見を選択</translation>
    </message>
    <message>
        <source>Or one &amp;character:</source>
        <translation>または1文字(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;PNG File…</source>
        <translation>PNGファイル(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自動(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a sprite, or type exactly one character.</source>
        <translation>スプライトを選ぶか、1文字だけ入力してください。</translation>
    </message>
    <message>
        <source>Embed a Picture</source>
        <translation>画像を埋め込む</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
</context>
<context>
    <name>frostline::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>ようこそ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Frostline</source>
        <translation>Frostlineについて(&amp;A)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>About Frostline</source>
        <translation>Frostlineについて</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Frostline %1&lt;/h3&gt;&lt;p&gt;A design and level editor for a turn-based roguelike, with the game inside it.&lt;/p&gt;&lt;p&gt;It runs on Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Frostline %1&lt;/h3&gt;&lt;p&gt;ゲーム本体を内蔵した、ターン制ローグライクのデザイン・レベルエディターです。&lt;/p&gt;&lt;p&gt;Qt %2で動作しています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1[*] – Frostline</source>
        <translation>%1[*] – Frostline</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
</context>
<context>
    <name>frostline::MakeEditable</name>
    <message>
        <source>The level gets this floor&apos;s tiles, monsters and items. Used at this depth, it takes the place of the generated floor for every seed.</source>
        <translation>このフロアのタイル、モンスター、アイテムをレベルに取り込みます。この深度で使うと、すべてのシードで生成フロアの代わりになります。</translation>
    </message>
    <message>
        <source>The boss stays with the zone.</source>
        <translation>ボスはゾーン側に残ります。</translation>
    </message>
    <message>
        <source>Make Editable</source>
        <translation>編集可能にする</translation>
    </message>
    <message>
        <source>&amp;Use it at depth %1</source>
        <translation>深度%1で使う(&amp;U)</translation>
    </message>
    <message>
        <source>Made from seed %1 at depth %2.</source>
        <translation>シード%1の深度%2から作成。</translation>
    </message>
    <message>
        <source>Make %1 editable</source>
        <translation>%1を編集可能にする</translation>
    </message>
</context>
<context>
    <name>frostline::ManualWindow</name>
    <message>
        <source>Frostline Manual</source>
        <translation>Frostlineマニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
</context>
<context>
    <name>frostline::MappingTable</name>
    <message>
        <source>Unmapped tiles</source>
        <translation>未割り当てのタイル</translation>
    </message>
    <message>
        <source>In the map</source>
        <translation>マップ内</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換先</translation>
    </message>
    <message>
        <source>Select a row to see its cells in the preview.</source>
        <translation>行を選択すると、該当するマスがプレビューに表示されます。</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空のマス</translation>
    </message>
    <message>
        <source>Wall (default)</source>
        <translation>壁 (既定)</translation>
    </message>
    <message>
        <source>Floor (default)</source>
        <translation>床 (既定)</translation>
    </message>
    <message>
        <source>Left out (default)</source>
        <translation>除外 (既定)</translation>
    </message>
    <message>
        <source>All tiles left unmapped</source>
        <translation>未割り当てのタイルすべて</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>It is decoration: what lies under it counts.</source>
        <translation>装飾として扱い、その下にあるものを使います。</translation>
    </message>
    <message>
        <source>Objects of class %1</source>
        <translation>クラス%1のオブジェクト</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>frostline::MenuLists</name>
    <message>
        <source>Pack</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Your pack is empty. Walk over an item to pick it up.</source>
        <translation>持ち物はありません。アイテムの上を歩くと拾えます。</translation>
    </message>
    <message>
        <source>One equipped</source>
        <translation>1つ装備中</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>装備中</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Deck (%1)</source>
        <translation>デッキ (%1)</translation>
    </message>
    <message>
        <source>You have no pages.</source>
        <translation>ページがありません。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 ink</source>
        <translation>インク %1</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>You have no statuses.</source>
        <translation>状態変化はありません。</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>チート</translation>
    </message>
    <message>
        <source>Shows the whole map and the items on it.</source>
        <translation>マップ全体と、そこにあるアイテムを表示します。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Restores all HP and food.</source>
        <translation>HPと食料を全回復します。</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Go to depth</source>
        <translation>指定深度へ移動</translation>
    </message>
    <message>
        <source>The project has no zones.</source>
        <translation>プロジェクトにゾーンがありません。</translation>
    </message>
    <message>
        <source>Depth %1: %2</source>
        <translation>深度%1: %2</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Takes you to the start of this floor, as it is before anyone enters it.</source>
        <translation>このフロアの開始地点へ移動します。フロアは誰も入る前の状態になります。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Spawn enemies</source>
        <translation>敵を出現</translation>
    </message>
    <message>
        <source>The project has no enemies.</source>
        <translation>プロジェクトに敵がいません。</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>雑魚</translation>
    </message>
    <message>
        <source>Spawn nearby</source>
        <translation>近くに出す</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Spawn items</source>
        <translation>アイテムを出現</translation>
    </message>
    <message>
        <source>The project has no items.</source>
        <translation>プロジェクトにアイテムがありません。</translation>
    </message>
    <message>
        <source>Put in the pack</source>
        <translation>持ち物に入れる</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>飲む</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読む</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>食べる</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投げる</translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation>デッキに追加</translation>
    </message>
    <message>
        <source>Eat anyway</source>
        <translation>それでも食べる</translation>
    </message>
    <message>
        <source>You are too full: %1 of its food would be wasted.</source>
        <translation>満腹に近いため、食料が%1無駄になります。</translation>
    </message>
</context>
<context>
    <name>frostline::MenuScreen</name>
    <message>
        <source>A letter or the arrows select; the letter again or Enter confirms; Tab turns the list.</source>
        <translation>文字キーか矢印で選択、同じ文字かEnterで決定、Tabでリストを切り替えます。</translation>
    </message>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>No monster is in sight and within range.</source>
        <translation>視界内かつ射程内にモンスターがいません。</translation>
    </message>
</context>
<context>
    <name>frostline::MessageLog</name>
    <message>
        <source>Message log</source>
        <translation>メッセージログ</translation>
    </message>
</context>
<context>
    <name>frostline::MomentList</name>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Up to ten of each are listed. Click one to see the moment.</source>
        <translation>それぞれ最大 10 件です。クリックするとその場面を開きます。</translation>
    </message>
</context>
<context>
    <name>frostline::NotesPanel</name>
    <message>
        <source>Seed %1 · Project %2</source>
        <translation>シード%1 · プロジェクト %2</translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>開始: %1</translation>
    </message>
    <message>
        <source>Recorded by Frostline %1</source>
        <translation>Frostline %1で記録</translation>
    </message>
    <message>
        <source>Played by the %1 bot</source>
        <translation>%1ボットがプレイ</translation>
    </message>
    <message>
        <source>Open the Screenshot</source>
        <translation>スクリーンショットを開く</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>スクリーンショット</translation>
    </message>
    <message>
        <source>What the tester saw. Click for the full size (S).</source>
        <translation>テスターが見ていた画面です。クリックで原寸表示します (S)。</translation>
    </message>
    <message>
        <source>Note %1 of %2, after command %3</source>
        <translation>メモ %1/%2 (コマンド%3の後)</translation>
    </message>
    <message>
        <source>This run has no notes. In play, F8 saves a bug report with a note and a screenshot.</source>
        <translation>このランにメモはありません。プレイ中にF8を押すと、メモとスクリーンショット付きのバグレポートを保存できます。</translation>
    </message>
    <message>
        <source>The screenshot is damaged and cannot be shown.</source>
        <translation>スクリーンショットが破損しているため表示できません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a display setting and its value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>プレイヤー: %1</translation>
    </message>
</context>
<context>
    <name>frostline::NumberHandle</name>
    <message>
        <source>New Constant</source>
        <translation>新しい定数</translation>
    </message>
    <message>
        <source>Any effect can then use it, as $ and this id. Its value is on the Rules screen, under Numbers.</source>
        <translation>どの作用からも $ とこの ID で使えるようになります。値は「ルール」画面の「数値」にあります。</translation>
    </message>
    <message>
        <source>Make the Constant %1</source>
        <translation>定数 %1 を作る</translation>
    </message>
    <message>
        <source>&amp;Sweep This Number…</source>
        <translation>この数値をスイープ(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Tune This Number…</source>
        <translation>この数値を調整(&amp;T)…</translation>
    </message>
    <message>
        <source>Turn into a &amp;Constant…</source>
        <translation>定数にする(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>frostline::OfferScreen</name>
    <message>
        <source>Too dear</source>
        <translation>足りません</translation>
    </message>
    <message>
        <source>The deck is full</source>
        <translation>デッキがいっぱいです</translation>
    </message>
    <message>
        <source>Condition not met</source>
        <translation>条件を満たしていません</translation>
    </message>
    <message>
        <source>In your deck: %1</source>
        <translation>デッキ内: %1 枚</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click a card, or press its digit twice. Press I for your pack.</source>
        <translation>カードをクリックするか、その数字を 2 回押します。I で持ち物を表示します。</translation>
    </message>
    <message>
        <source>One copy of it leaves your deck for good.</source>
        <translation>そのページが 1 枚、デッキから永久に失われます。</translation>
    </message>
    <message>
        <source>Forget a page</source>
        <translation>ページを忘れる</translation>
    </message>
    <message>
        <source>Take what you like.</source>
        <translation>好きなものをどうぞ。</translation>
    </message>
    <message>
        <source>Take one.</source>
        <translation>ひとつ選んでください。</translation>
    </message>
    <message>
        <source>Leave (S)</source>
        <translation>立ち去る (S)</translation>
    </message>
    <message>
        <source>Skip (S)</source>
        <translation>スキップ (S)</translation>
    </message>
    <message>
        <source>You have %1 %2</source>
        <translation>所持: %2 %1</translation>
    </message>
</context>
<context>
    <name>frostline::OutsideChanges</name>
    <message>
        <source>%1 has changed on disk and cannot be read, so the project here stays as it was.
%2</source>
        <translation>%1はディスク上で変更されましたが、読み込めないため、編集中のプロジェクトはそのままです。
%2</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. The project is still here, and Save writes it again.</source>
        <translation>%1がディスク上にありません。プロジェクトはここに残っており、「保存」で再び書き出せます。</translation>
    </message>
    <message>
        <source>%1 is no longer on disk, nor is its folder. The project is still here: use Save As.</source>
        <translation>%1がフォルダーごとディスク上からなくなっています。プロジェクトはここに残っています。「名前を付けて保存」を使ってください。</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>%1 changed on disk and has been reloaded. Undo brings back what was here.</source>
        <translation>%1がディスク上で変更されたため、再読み込みしました。「元に戻す」で以前の内容に戻せます。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The File Has Changed</source>
        <translation>ファイルが変更されました</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>コピーを保存(&amp;C)…</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>Change nothing. Save will ask again.</source>
        <translation>何も変更しません。保存時にもう一度確認します。</translation>
    </message>
    <message>
        <source>%1 has changed on disk and cannot be read.

%2</source>
        <translation>%1はディスク上で変更されましたが、読み込めません。

%2</translation>
    </message>
    <message>
        <source>Write your version to another file, and leave this one alone.</source>
        <translation>自分の版を別のファイルに書き出し、このファイルはそのままにします。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Whatever the file holds now is lost.</source>
        <translation>ファイルの現在の内容は失われます。</translation>
    </message>
    <message>
        <source>Another Frostline window has this project open. Each will see the other&apos;s saves as changes on disk.</source>
        <translation>このプロジェクトは別のFrostlineウィンドウでも開かれています。一方での保存は、もう一方ではディスク上の変更として扱われます。</translation>
    </message>
    <message>
        <source>%1 is in the middle of a git merge, which has conflicts.</source>
        <translation>%1は git のマージの途中で、競合があります。</translation>
    </message>
    <message>
        <source>&amp;Resolve…</source>
        <translation>解決(&amp;R)…</translation>
    </message>
    <message>
        <source>Ours (checked out)</source>
        <translation>ours (チェックアウト中)</translation>
    </message>
    <message>
        <source>Theirs (coming in)</source>
        <translation>theirs (取り込む側)</translation>
    </message>
    <message>
        <source>The merge is settled here, but %1 still has its conflict markers. Save, and then finish the merge in git.</source>
        <translation>競合はここでは解決済みですが、%1にはまだ競合マーカーが残っています。保存してから、git でマージを完了してください。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, in some of the same places as your edits.</source>
        <translation>%1がディスク上で変更され、編集した箇所と一部が重なっています。</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分の版</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>ファイル側</translation>
    </message>
    <message>
        <source>Merge Changes from Disk</source>
        <translation>ディスク上の変更のマージ</translation>
    </message>
    <message>
        <source>%1 changed on disk, and has been merged with your edits. Undo brings back what was here.</source>
        <translation>%1がディスク上で変更されたため、編集内容とマージしました。「元に戻す」で以前の内容に戻せます。</translation>
    </message>
</context>
<context>
    <name>frostline::Overlay</name>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
</context>
<context>
    <name>frostline::OverlayPainter</name>
    <message>
        <source>Reachable from the start</source>
        <translation>開始地点から到達可能</translation>
    </message>
    <message>
        <source>Reachable with no key</source>
        <translation>鍵なしで到達可能</translation>
    </message>
    <message>
        <source>Opened by key %1</source>
        <translation>鍵%1で開く</translation>
    </message>
    <message>
        <source>Cells in each area that locks set apart:</source>
        <translation>錠で区切られた各区域のマス数:</translation>
    </message>
    <message>
        <source>Steps, with locks open:</source>
        <translation>歩数 (すべて解錠時):</translation>
    </message>
    <message>
        <source>Steps to the stairs: %L1</source>
        <translation>階段までの歩数: %L1</translation>
    </message>
    <message>
        <source>Picks up key %1</source>
        <translation>鍵%1を拾う</translation>
    </message>
    <message>
        <source>Cells that, if blocked, cut the floor in two: %L1</source>
        <translation>塞ぐとフロアが分断されるマス: %L1</translation>
    </message>
    <message>
        <source>This floor was connected as generated, and needed no repair.</source>
        <translation>このフロアは生成時点で連結しており、修復は不要でした。</translation>
    </message>
    <message>
        <source>Cells carved to connect the floor: %L1</source>
        <translation>フロアを連結するために掘ったマス: %L1</translation>
    </message>
    <message>
        <source>Seen from the cursor, at radius %1</source>
        <translation>カーソルからの視界 (半径%1)</translation>
    </message>
    <message>
        <source>Seen from the start, at radius %1. Point at any floor cell.</source>
        <translation>開始地点からの視界 (半径%1)。任意の床マスをポイントしてください。</translation>
    </message>
</context>
<context>
    <name>frostline::PagesScreen</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>%1 · %2 ink · ×%3</source>
        <translation>%1 · インク%2 · ×%3</translation>
    </message>
    <message>
        <source>in deck</source>
        <translation>枚 (デッキ内)</translation>
    </message>
</context>
<context>
    <name>frostline::Palette</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Filter the list</source>
        <translation>リストを絞り込む</translation>
    </message>
    <message>
        <source>What can be placed</source>
        <translation>配置できるもの</translation>
    </message>
</context>
<context>
    <name>frostline::PastedDialog</name>
    <message>
        <source>Pasted</source>
        <translation>貼り付け完了</translation>
    </message>
    <message>
        <source>came along</source>
        <translation>一緒に貼り付け</translation>
    </message>
    <message>
        <source>kept as it is here, which differs from the copy</source>
        <translation>既存のものを保持 (コピー元とは異なる)</translation>
    </message>
    <message>
        <source>“%1” has been pasted with the id “%2”. It uses the following.</source>
        <translation>「%1」をID「%2」で貼り付けました。次のものを使用しています。</translation>
    </message>
</context>
<context>
    <name>frostline::PlacesDialog</name>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>&amp;Go There</source>
        <translation>移動(&amp;G)</translation>
    </message>
</context>
<context>
    <name>frostline::PlanCanvas</name>
    <message>
        <source>Plan</source>
        <translation>間取り</translation>
    </message>
    <message>
        <source>A plan may have %1 rooms.</source>
        <translation>間取りに置ける部屋は %1 までです。</translation>
    </message>
    <message>
        <source>Add a room to %1</source>
        <translation>%1 に部屋を追加</translation>
    </message>
    <message>
        <source>Add a passage to %1</source>
        <translation>%1 に通路を追加</translation>
    </message>
    <message>
        <source>Furnish %1</source>
        <translation>%1 に配置</translation>
    </message>
    <message>
        <source>A lock goes on a passage, and all else on a room. Drag it there, or select that first.</source>
        <translation>錠は通路に、それ以外は部屋に置きます。そこへドラッグするか、先にそれを選択してください。</translation>
    </message>
    <message>
        <source>Tidy %1</source>
        <translation>%1 を整列</translation>
    </message>
    <message>
        <source>Move a room of %1</source>
        <translation>%1 の部屋を移動</translation>
    </message>
</context>
<context>
    <name>frostline::PlanFloors</name>
    <message>
        <source>Floors from this plan</source>
        <translation>この間取りのフロア</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
</context>
<context>
    <name>frostline::PlansScreen</name>
    <message>
        <source>Rooms: %1</source>
        <translation>部屋: %1</translation>
    </message>
    <message>
        <source>A plan is a floor drawn as rooms and passages. Add one with the + button above the list.</source>
        <translation>間取りは部屋と通路で描いたフロアです。リストの上の + ボタンで追加してください。</translation>
    </message>
    <message>
        <source>Play This P&amp;lan</source>
        <translation>この間取りをプレイ(&amp;L)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>部屋を追加</translation>
    </message>
    <message>
        <source>Add a room, joined to the selected one</source>
        <translation>選択中の部屋につながる部屋を追加</translation>
    </message>
    <message>
        <source>Join to…</source>
        <translation>つなぐ…</translation>
    </message>
    <message>
        <source>Add a passage from the selected room</source>
        <translation>選択中の部屋から通路を追加</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前変更…</translation>
    </message>
    <message>
        <source>Give what is selected another id</source>
        <translation>選択中のものの ID を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete what is selected</source>
        <translation>選択中のものを削除</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Draw the rooms where they lie on the first floor below</source>
        <translation>下の最初のフロアでの位置に部屋を並べる</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Start at a depth that has this plan (F7)</source>
        <translation>この間取りのある深度から始めます (F7)</translation>
    </message>
    <message>
        <source>Add it to a zone first</source>
        <translation>先にゾーンに追加してください</translation>
    </message>
    <message>
        <source>Vaults</source>
        <translation>特別室</translation>
    </message>
    <message>
        <source>Floors show here once the plan can be built.</source>
        <translation>間取りを作れるようになると、ここにフロアが表示されます。</translation>
    </message>
    <message>
        <source>No zone has it yet. This is how it would look in %1 at depth %2, on %3 × %4 cells.</source>
        <translation>まだどのゾーンにもありません。%1 の深度 %2、%3 × %4 マスでの見え方です。</translation>
    </message>
    <message>
        <source>In %1 at depth %2, on %3 × %4 cells. Ctrl+R takes other seeds.</source>
        <translation>%1 の深度 %2、%3 × %4 マス。Ctrl+R で別のシードになります。</translation>
    </message>
    <message>
        <source>Double-click to add a room. Drag from a room&apos;s dot to join it to another, or to a new one. Drag keys, locks and the rest from the palette.</source>
        <translation>ダブルクリックで部屋を追加します。部屋の丸からドラッグすると、ほかの部屋や新しい部屋につながります。鍵や錠などはパレットからドラッグします。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1のIDを変更</translation>
    </message>
    <message>
        <source>Rooms are laid out in the order of their ids, so renaming may change a seed&apos;s floor.</source>
        <translation>部屋は ID 順に配置されるため、名前を変えると同じシードのフロアが変わることがあります。</translation>
    </message>
</context>
<context>
    <name>frostline::PlayDialog</name>
    <message>
        <source>Same as the depth</source>
        <translation>深度と同じ</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Play with Options</source>
        <translation>オプションを指定してプレイ</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>The number of the first battle, which decides whether attacks freeze.</source>
        <translation>最初の戦闘の番号です。攻撃で盤が凍るかどうかを決めます。</translation>
    </message>
    <message>
        <source>More than full raises the maximum.</source>
        <translation>最大HPを超える値にすると、最大HPも上がります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>&amp;Depth</source>
        <translation>深度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Wave</source>
        <translation>Wave(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;HP</source>
        <translation>HP(&amp;H)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>A level, in place of the first floor</source>
        <translation>最初のフロアの代わりにレベルを使う</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;X</source>
        <translation>&amp;X</translation>
    </message>
    <message>
        <source>&amp;Y</source>
        <translation>&amp;Y</translation>
    </message>
    <message>
        <source>One fight, in place of the dungeon</source>
        <translation>ダンジョンの代わりに戦闘を1回行う</translation>
    </message>
    <message>
        <source>%1 (encounter)</source>
        <translation>%1 (エンカウント)</translation>
    </message>
    <message>
        <source>Enemy &amp;%1</source>
        <translation>敵&amp;%1</translation>
    </message>
    <message>
        <source>Iced cells</source>
        <translation>氷マス</translation>
    </message>
    <message>
        <source>Cell %1,%2</source>
        <translation>マス %1,%2</translation>
    </message>
    <message>
        <source>As the &amp;Bot Arrives</source>
        <translation>ボットの到着時と同じにする(&amp;B)</translation>
    </message>
    <message>
        <source>Fills in the wave, HP, ice and kit with which the bot reaches this depth, as in the live figures on the tool bar’s seed.</source>
        <translation>ツールバーのシードでのライブ指標と同じく、ボットがこの深度に到着したときのWave、HP、氷、装備を入力します。</translation>
    </message>
    <message>
        <source>The bot is on its way…</source>
        <translation>ボットが向かっています…</translation>
    </message>
    <message>
        <source>This is how the bot arrived at depth %1.</source>
        <translation>ボットが深度%1に到着したときの状態です。</translation>
    </message>
</context>
<context>
    <name>frostline::PlayMenu</name>
    <message>
        <source>Real R&amp;uns and Scores…</source>
        <translation>本番ランとスコア(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play a whole test run with this seed (F5)</source>
        <translation>このシードでテストランを最初からプレイします (F5)</translation>
    </message>
    <message>
        <source>Play from This &amp;Depth</source>
        <translation>この深度からプレイ(&amp;D)</translation>
    </message>
    <message>
        <source>From this depth</source>
        <translation>この深度から</translation>
    </message>
    <message>
        <source>Start at the tool bar&apos;s depth (F6)</source>
        <translation>ツールバーの深度から開始します (F6)</translation>
    </message>
    <message>
        <source>Play with &amp;Options…</source>
        <translation>オプションを指定してプレイ(&amp;O)…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>オプション…</translation>
    </message>
    <message>
        <source>Choose the depth, wave, HP, ice, kit or enemies (Ctrl+F5)</source>
        <translation>深度、Wave、HP、氷、初期装備、敵を選びます (Ctrl+F5)</translation>
    </message>
    <message>
        <source>Retry This Fight with My &amp;Edits</source>
        <translation>編集を反映して再戦(&amp;E)</translation>
    </message>
    <message>
        <source>Retry fight</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Start the last battle again, on the project as it now stands (Ctrl+F7)</source>
        <translation>現在のプロジェクトで直前の戦闘をもう一度始めます (Ctrl+F7)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>中断(&amp;T)</translation>
    </message>
    <message>
        <source>Retry This Fight</source>
        <translation>この戦闘を再戦</translation>
    </message>
    <message>
        <source>The last fight no longer fits the project. %1</source>
        <translation>直前の戦闘は現在のプロジェクトと整合しません。%1</translation>
    </message>
    <message>
        <source>This run has had no battle yet.</source>
        <translation>このランではまだ戦闘がありません。</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>The run cannot be taken over. %1</source>
        <translation>ランを引き継げません。%1</translation>
    </message>
    <message>
        <source>Save a Bu&amp;g Report…</source>
        <translation>バグレポートを保存(&amp;G)…</translation>
    </message>
    <message>
        <source>No Arrivals</source>
        <translation>到着状態がありません</translation>
    </message>
    <message>
        <source>Fight with the Starting &amp;Kit</source>
        <translation>初期装備で戦う(&amp;K)</translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5)</source>
        <translation>プレイを中断 (Shift+F5)</translation>
    </message>
</context>
<context>
    <name>frostline::PlayMode</name>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The run cannot start. %1</source>
        <translation>ランを開始できません。%1</translation>
    </message>
    <message>
        <source>The run cannot continue. %1</source>
        <translation>ランを続行できません。%1</translation>
    </message>
    <message>
        <source>Abandon the Run?</source>
        <translation>ランを放棄しますか？</translation>
    </message>
    <message>
        <source>A run is suspended. Starting another abandons it: it scores nothing, and can never be continued.</source>
        <translation>中断中のランがあります。新しく始めるとそのランは放棄され、スコアは付かず、二度と再開できません。</translation>
    </message>
    <message>
        <source>&amp;Abandon It</source>
        <translation>放棄(&amp;A)</translation>
    </message>
</context>
<context>
    <name>frostline::PlayPlace</name>
    <message>
        <source>Fill the Window, or Share It</source>
        <translation>ウィンドウ全体と横並びを切り替え</translation>
    </message>
    <message>
        <source>Between Game and Editor</source>
        <translation>ゲームとエディターの間を移動</translation>
    </message>
    <message>
        <source>Test Run – Frostline</source>
        <translation>テストラン – Frostline</translation>
    </message>
    <message>
        <source>Beside the Editor</source>
        <translation>エディターの横</translation>
    </message>
    <message>
        <source>Filling the Window</source>
        <translation>ウィンドウ全体</translation>
    </message>
    <message>
        <source>In a Window of Their Own</source>
        <translation>別ウィンドウ</translation>
    </message>
    <message>
        <source>Fill the window, or share it with the editor (F11)</source>
        <translation>ウィンドウ全体とエディターの横を切り替えます (F11)</translation>
    </message>
    <message>
        <source>S&amp;how Test Runs</source>
        <translation>テストランの表示(&amp;H)</translation>
    </message>
</context>
<context>
    <name>frostline::PlaySession</name>
    <message>
        <source>The run goes on, but its replay has a fault at %1</source>
        <translation>ランは続行しますが、リプレイに異常があります: %1</translation>
    </message>
    <message>
        <source>Only a move of this round that revealed nothing can be taken back.</source>
        <translation>取り消せるのは、このラウンドの何も明かしていない手だけです。</translation>
    </message>
    <message>
        <source>This game does not let moves be taken back.</source>
        <translation>このゲームでは待ったはできません。</translation>
    </message>
    <message>
        <source>The bot finds no way on.</source>
        <translation>ボットは先へ進めません。</translation>
    </message>
</context>
<context>
    <name>frostline::PlayView</name>
    <message>
        <source>Pack</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>チート</translation>
    </message>
    <message>
        <source>You take over here, in a test run.</source>
        <translation>ここからテストランとして引き継いだ。</translation>
    </message>
    <message>
        <source>You continue here.</source>
        <translation>ここから再開した。</translation>
    </message>
    <message>
        <source>Run Not Saved</source>
        <translation>ランを保存できません</translation>
    </message>
    <message>
        <source>The run could not be saved in full. It will continue from the last command that was.

%1</source>
        <translation>ランを完全には保存できませんでした。保存できた最後のコマンドから再開されます。

%1</translation>
    </message>
    <message>
        <source>This run is not being saved. %1</source>
        <translation>このランは保存されていません。%1</translation>
    </message>
    <message>
        <source>The run is saved again, in full.</source>
        <translation>ランは再び完全に保存されています。</translation>
    </message>
    <message>
        <source>Your pack, deck and statuses</source>
        <translation>持ち物、デッキ、状態</translation>
    </message>
    <message>
        <source>? and F1</source>
        <translation>? と F1</translation>
    </message>
    <message>
        <source>The keys and the rules</source>
        <translation>キー操作とルール</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
    <message>
        <source>Animation: normal, fast or off</source>
        <translation>アニメーション: 標準、高速、オフ</translation>
    </message>
    <message>
        <source>Shift+PgUp, PgDn</source>
        <translation>Shift+PgUp、PgDn</translation>
    </message>
    <message>
        <source>Scroll the log</source>
        <translation>ログをスクロール</translation>
    </message>
    <message>
        <source>Save a bug report</source>
        <translation>バグレポートを保存</translation>
    </message>
    <message>
        <source>Shift+Q</source>
        <translation>Shift+Q</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>プレイを中断</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>The bug report is in %1</source>
        <translation>バグレポートの保存先: %1</translation>
    </message>
    <message>
        <source>You have nothing to throw.</source>
        <translation>投げるものがありません。</translation>
    </message>
</context>
<context>
    <name>frostline::PlayerItem</name>
    <message>
        <source>Swaps left</source>
        <translation>入れ替え残り</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Round
Rows of Intents may grow longer as the battle drags on.</source>
        <translation>ラウンド
戦闘が長引くと、Intent 列が長くなることがあります。</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Draw pile
When it runs out, the discard pile is shuffled into it.</source>
        <translation>山札
なくなると、捨て札をシャッフルして山札に戻します。</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Discard pile
The pages you have played, and those left at the end of a round.</source>
        <translation>捨て札
使ったページと、ラウンド終了時に残っていたページです。</translation>
    </message>
    <message>
        <source>Ink
It pays for pages and carries over between rounds, up to %1.</source>
        <translation>インク
ページのコストに使います。%1まで次のラウンドに持ち越せます。</translation>
    </message>
    <message>
        <source>Attack %1, defence %2
Some pages add your attack to their damage. Defence is taken off each hit.</source>
        <translation>攻撃力%1、防御力%2
一部のページはダメージに攻撃力を加えます。防御力は受ける攻撃1回ごとに差し引かれます。</translation>
    </message>
    <message>
        <source>Forecast
Exactly what the enemies&apos; rows will cost you, after defence and block.</source>
        <translation>予測
敵の Intent 列で失うHPの正確な値です。防御力とブロックを反映しています。</translation>
    </message>
    <message>
        <source>HP and block
Block absorbs damage, and expires when your next round starts.</source>
        <translation>HPとブロック
ブロックはダメージを吸収し、次のラウンドの開始時に消えます。</translation>
    </message>
    <message>
        <source>Ink %1 / %2</source>
        <translation>インク %1 / %2</translation>
    </message>
    <message>
        <source>No HP lost</source>
        <translation>HP損失なし</translation>
    </message>
    <message>
        <source>You die</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Lose %1 HP</source>
        <translation>HPを%1失う</translation>
    </message>
    <message>
        <source>Gain %1 HP</source>
        <translation>HP %1回復</translation>
    </message>
    <message>
        <source>After this page</source>
        <translation>このページの使用後</translation>
    </message>
    <message>
        <source>If you end the round now</source>
        <translation>ここでラウンドを終えると</translation>
    </message>
    <message>
        <source>Swaps left
Swap two gems to make a line of three. Matched gems give ink.</source>
        <translation>残り入れ替え回数
2つのジェムを入れ替えて、3つ並べます。マッチしたジェムはインクになります。</translation>
    </message>
    <message>
        <source>%1 from Intents</source>
        <translation>Intent %1</translation>
    </message>
    <message>
        <source>− %1 blocked</source>
        <translation>− ブロック %1</translation>
    </message>
    <message>
        <source>+ %1 other harm</source>
        <translation>+ その他 %1</translation>
    </message>
    <message>
        <source>− %1 healed</source>
        <translation>− 回復 %1</translation>
    </message>
    <message>
        <source>If you end now: %1</source>
        <translation>今終えると: %1</translation>
    </message>
</context>
<context>
    <name>frostline::PlaytestPane</name>
    <message>
        <source>%1 × %2, %3 %4</source>
        <translation>%2 × %1、%3 %4</translation>
    </message>
    <message>
        <source>Cheated runs</source>
        <translation>チートありのラン</translation>
    </message>
    <message>
        <source>Unfinished runs</source>
        <translation>未完了のラン</translation>
    </message>
    <message>
        <source>Grey is the bot, on the same seeds. Click a bar or a point for its runs.</source>
        <translation>灰色は同じシードでのボットです。棒や点をクリックするとランを表示します。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>List the Skipped Files</source>
        <translation>読み飛ばしたファイルを表示</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>読み直す</translation>
    </message>
    <message>
        <source>Read the Playtests Again</source>
        <translation>プレイテストを読み直す</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Each version of the design has a report of its own. Names and notes make no version.</source>
        <translation>レポートはデザインのバージョンごとに分かれます。名前やメモだけの違いは同じバージョンです。</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>This bot plays each run&apos;s start and seed.</source>
        <translation>このボットが、各ランと同じ開始条件とシードでプレイします。</translation>
    </message>
    <message>
        <source>Count the runs in which a cheat was used.</source>
        <translation>チートを使ったランも数えます。</translation>
    </message>
    <message>
        <source>Count the runs that were not played to an end, as not won.</source>
        <translation>最後までプレイされていないランも、勝利なしとして数えます。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Nearest bot</source>
        <translation>最も近いボット</translation>
    </message>
    <message>
        <source>Playing the runs again… %p%</source>
        <translation>ランを再生中… %p%</translation>
    </message>
    <message>
        <source>Skipped files: %1…</source>
        <translation>読み飛ばしたファイル: %1…</translation>
    </message>
    <message>
        <source>There is no run that could be counted. %1</source>
        <translation>集計できるランがありません。%1</translation>
    </message>
    <message>
        <source>Skipped Files</source>
        <translation>読み飛ばしたファイル</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Runs: %1.</source>
        <translation>ラン: %1。</translation>
    </message>
    <message>
        <source>Unfinished, and so not won: %1.</source>
        <translation>未完了（勝利に数えません）: %1。</translation>
    </message>
    <message>
        <source>Other versions or starts, kept apart: %1.</source>
        <translation>別に集計したバージョン・開始条件: %1。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人</translation>
    </message>
</context>
<context>
    <name>frostline::PlaytestText</name>
    <message>
        <source>Left out for cheats: %1.</source>
        <translation>チートのため除外: %1。</translation>
    </message>
    <message>
        <source>Left out as unfinished: %1.</source>
        <translation>未完了のため除外: %1。</translation>
    </message>
    <message>
        <source>Left out as copies of another file&apos;s run: %1.</source>
        <translation>同じランの写しのため除外: %1。</translation>
    </message>
</context>
<context>
    <name>frostline::PreviewPanel</name>
    <message>
        <source>There is no preview until this is mended.

%1</source>
        <translation>これを修正するまでプレビューは表示できません。

%1</translation>
    </message>
</context>
<context>
    <name>frostline::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Click to apply this quick fix (Alt+Enter)</source>
        <translation>クリックでこのクイック修正を適用します (Alt+Enter)</translation>
    </message>
</context>
<context>
    <name>frostline::ProblemsDock</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>エラー1件</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>エラー%1件</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>警告1件</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>警告%1件</translation>
    </message>
    <message>
        <source>the first %1 are listed</source>
        <translation>最初の%1件を表示</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Quick &amp;Fix</source>
        <translation>クイック修正(&amp;F)</translation>
    </message>
    <message>
        <source>Quick &amp;Fix: %1</source>
        <translation>クイック修正(&amp;F): %1</translation>
    </message>
</context>
<context>
    <name>frostline::ProjectFiles</name>
    <message>
        <source>Frostline projects (*.frostline.json);;All files (*)</source>
        <translation>Frostline プロジェクト (*.frostline.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;New from Sample</source>
        <translation>サンプルから新規作成(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Blank Project</source>
        <translation>空のプロジェクトを新規作成(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Autosave to %1 is failing, so a crash would lose your unsaved edits. %2</source>
        <translation>%1への自動保存に失敗しています。クラッシュすると未保存の編集が失われます。%2</translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>The project has edits that are not saved. Save them?</source>
        <translation>プロジェクトに未保存の編集があります。保存しますか？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Projects and replays (*.frostline.json *.frostrun);;All files (*)</source>
        <translation>プロジェクトとリプレイ (*.frostline.json *.frostrun);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1を開けませんでした。</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (自分の版)</translation>
    </message>
    <message>
        <source>%1 could not be saved. Your edits are still here.</source>
        <translation>%1を保存できませんでした。編集内容は残っています。</translation>
    </message>
    <message>
        <source>%1 could not be saved. Your edits are still here: try Save As.</source>
        <translation>%1を保存できませんでした。編集内容は残っています。「名前を付けて保存」を試してください。</translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation>プロジェクトはまだありません</translation>
    </message>
    <message>
        <source>Frostline</source>
        <translation>Frostline</translation>
    </message>
    <message>
        <source>&amp;Changes…</source>
        <translation>変更内容(&amp;C)…</translation>
    </message>
    <message>
        <source>Set Up &amp;Git Merging</source>
        <translation>git のマージを設定(&amp;G)</translation>
    </message>
    <message>
        <source>Set Up Git Merging</source>
        <translation>git のマージの設定</translation>
    </message>
    <message>
        <source>git merges with frostline-cli, which is not installed beside the editor.</source>
        <translation>git はマージに frostline-cli を使いますが、エディターと同じ場所にインストールされていません。</translation>
    </message>
    <message>
        <source>Save the project in a git repository first.</source>
        <translation>先にプロジェクトを git リポジトリ内に保存してください。</translation>
    </message>
    <message>
        <source>git now merges the project with Frostline. Commit %1, and do this once in every other clone.</source>
        <translation>git がこのプロジェクトを Frostline でマージするようになりました。%1 をコミットし、ほかのクローンでも1回ずつ設定してください。</translation>
    </message>
    <message>
        <source>git could not be set up.</source>
        <translation>git を設定できませんでした。</translation>
    </message>
</context>
<context>
    <name>frostline::Readout</name>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>シード%1: %2</translation>
    </message>
    <message>
        <source>%1, wave %2: %3</source>
        <translation>%1、Wave %2: %3</translation>
    </message>
    <message>
        <source>%1, as saved</source>
        <translation>%1 (保存版)</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>The bot that plays for the live figures.</source>
        <translation>ライブ指標のためにプレイするボットです。</translation>
    </message>
    <message>
        <source>Left out for a failed floor: %L1.</source>
        <translation>フロア生成の失敗で除外: %L1。</translation>
    </message>
</context>
<context>
    <name>frostline::RecordEditor</name>
    <message>
        <source>Description, notes and tags</source>
        <translation>説明、メモ、タグ</translation>
    </message>
</context>
<context>
    <name>frostline::ReplaySaver</name>
    <message>
        <source>Save a Copy of the Replay…</source>
        <translation>リプレイのコピーを保存…</translation>
    </message>
    <message>
        <source>Save This Battle…</source>
        <translation>この戦闘を保存…</translation>
    </message>
    <message>
        <source>Save a Part…</source>
        <translation>一部を保存…</translation>
    </message>
    <message>
        <source>Save a Copy of the Replay</source>
        <translation>リプレイのコピーを保存</translation>
    </message>
    <message>
        <source>Save This Battle</source>
        <translation>この戦闘を保存</translation>
    </message>
    <message>
        <source>Shrink the Replay</source>
        <translation>リプレイを最小化</translation>
    </message>
    <message>
        <source>Frostline replays (*%1)</source>
        <translation>Frostlineリプレイ (*%1)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose another file than the open one, so that none of it is lost.</source>
        <translation>保存していません。内容が失われないよう、開いているものとは別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>Save a Part</source>
        <translation>一部を保存</translation>
    </message>
    <message>
        <source>&amp;Start from the state after command</source>
        <translation>このコマンドの後の状態から(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End after command</source>
        <translation>このコマンドまで(&amp;E)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Saved %1, with %2 of the %3 commands and %4% of the project.</source>
        <translation>%1 を保存しました。コマンドは %3 個中 %2 個、プロジェクトは元の %4% です。</translation>
    </message>
    <message>
        <source>The replay was not saved. %1</source>
        <translation>リプレイは保存されませんでした。%1</translation>
    </message>
    <message>
        <source>Save the Replay with Its Expectations</source>
        <translation>期待条件を付けてリプレイを保存</translation>
    </message>
    <message>
        <source>A replay can have at most %1 expectations.</source>
        <translation>リプレイの期待条件は %1 個までです。</translation>
    </message>
    <message>
        <source>Another replay is still being saved. Wait for it, or cancel it.</source>
        <translation>別のリプレイを保存中です。終わるまで待つか、キャンセルしてください。</translation>
    </message>
</context>
<context>
    <name>frostline::ReplayText</name>
    <message>
        <source>%1, %2</source>
        <comment>a cell&apos;s x and y</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>記録: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>Nothing more happens.</source>
        <translation>これ以上は何も起こりません。</translation>
    </message>
    <message>
        <source>It now ends at command %1: %2</source>
        <translation>現在はコマンド%1で終わります: %2</translation>
    </message>
    <message>
        <source>After %1 of the %2 commands you are alive, with %3 HP.</source>
        <translation>%2個中%1個のコマンドの後、HP %3で生存しています。</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>最大 HP</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃力</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御力</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Floor</source>
        <comment>of the dungeon</comment>
        <translation>フロア</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>present</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>It holds after %1 commands.</source>
        <translation>コマンド %1 個の後に成り立ちます。</translation>
    </message>
    <message>
        <source>It has not held as far as the run still goes.</source>
        <translation>ランを再生できた範囲では成り立っていません。</translation>
    </message>
    <message>
        <source>It does not come to hold.</source>
        <translation>最後まで成り立ちません。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>After %1 commands the next, “%2”, is refused: %3</source>
        <translation>コマンド %1 個の後、次の「%2」が拒否されます: %3</translation>
    </message>
    <message>
        <source>%1 still has %2 HP.</source>
        <translation>%1 の HP はまだ %2 あります。</translation>
    </message>
    <message>
        <source>Met, “%1”. %2</source>
        <translation>達成「%1」。%2</translation>
    </message>
    <message>
        <source>Broken, “%1”. %2</source>
        <translation>違反「%1」。%2</translation>
    </message>
    <message>
        <source>Undecided, “%1”. %2</source>
        <translation>未確定「%1」。%2</translation>
    </message>
</context>
<context>
    <name>frostline::ReplayViewer</name>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Depth %1: commands %2 to %3</source>
        <translation>深度%1: コマンド%2～%3</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Wave %1</translation>
    </message>
    <message>
        <source>Wave %1 against %2: commands %3 to %4</source>
        <translation>Wave %1、対%2: コマンド%3～%4</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Show the Events</source>
        <translation>イベントを表示</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Show the State</source>
        <translation>状態を表示</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Show the Notes</source>
        <translation>メモを表示</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>このプロジェクト</translation>
    </message>
    <message>
        <source>Show the Trial</source>
        <translation>試行を表示</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>パネル(&amp;N)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>メモ (%1)</translation>
    </message>
    <message>
        <source>This project differs at command %1</source>
        <translation>このプロジェクトではコマンド%1で相違</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Show the Review</source>
        <translation>検討を表示</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Type a Condition</source>
        <translation>条件を入力</translation>
    </message>
</context>
<context>
    <name>frostline::ReplaysScreen</name>
    <message>
        <source>Frostline replays (*%1)</source>
        <translation>Frostlineリプレイ (*%1)</translation>
    </message>
    <message>
        <source>Seed %1, %2 bot</source>
        <translation>シード%1、%2ボット</translation>
    </message>
    <message>
        <source>Open a Replay…</source>
        <translation>リプレイを開く…</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Take Over from Here</source>
        <translation>ここから引き継ぐ</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>ここから引き継ぐ</translation>
    </message>
    <message>
        <source>Edit Its Project</source>
        <translation>リプレイのプロジェクトを編集</translation>
    </message>
    <message>
        <source>Filter the List</source>
        <translation>一覧を絞り込み</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>List the Runs</source>
        <translation>ランの一覧を表示</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find Seeds</source>
        <translation>シードを検索</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Show the Replay</source>
        <translation>リプレイを表示</translation>
    </message>
    <message>
        <source>On this project, not as recorded: %1</source>
        <translation>記録時ではなく、このプロジェクトで再生: %1</translation>
    </message>
    <message>
        <source>%1, saved version</source>
        <translation>%1 (保存版)</translation>
    </message>
    <message>
        <source>%1, another version</source>
        <translation>%1 (別の版)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1を開けません。%2</translation>
    </message>
    <message>
        <source>On this project the run ends at command %1, because the next recorded command is refused.</source>
        <translation>このプロジェクトでは、記録された次のコマンドが拒否されるため、ランはコマンド%1で終わります。</translation>
    </message>
    <message>
        <source>The replay ends early, at command %1 (%2). %3</source>
        <translation>リプレイは途中のコマンド%1で終わっています (%2)。%3</translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation>リプレイを開く</translation>
    </message>
    <message>
        <source>Taking over…</source>
        <translation>引き継いでいます…</translation>
    </message>
    <message>
        <source>Open a Folder of Runs…</source>
        <translation>ランのフォルダーを開く…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Back to My Runs</source>
        <translation>自分のランに戻る</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>自分のラン</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Report on the Playtests</source>
        <translation>プレイテストのレポート</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Run the Suite</source>
        <translation>スイートを実行</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open a Folder of Runs</source>
        <translation>ランのフォルダーを開く</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>フォルダー: %1</translation>
    </message>
</context>
<context>
    <name>frostline::ReportCharts</name>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>The main charts, or all of one measure.</source>
        <translation>主なグラフ、または1つの項目の全体を表示します。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>None of this happened on these seeds.</source>
        <translation>これらのシードでは一度も起こりませんでした。</translation>
    </message>
</context>
<context>
    <name>frostline::ReportDialog</name>
    <message>
        <source>The report is one file: the whole run so far, the project, this screenshot, your display settings and your note.</source>
        <translation>レポートは1つのファイルで、ここまでのラン全体、プロジェクト、このスクリーンショット、表示設定、メモを含みます。</translation>
    </message>
    <message>
        <source>Bug Report</source>
        <translation>バグレポート</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>What happened, and what did you expect?</source>
        <translation>何が起きましたか？本来はどうなるはずでしたか？</translation>
    </message>
    <message>
        <source>&amp;Save (Ctrl+Enter)</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>The report could not be saved in %1. %2</source>
        <translation>レポートを%1に保存できませんでした。%2</translation>
    </message>
    <message>
        <source>Saved. Send this file; nothing else is needed to see the bug:
%1</source>
        <translation>保存しました。このファイルを送ってください。これだけでバグを確認できます:
%1</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>パスをコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Co&amp;pied</source>
        <translation>コピー済み(&amp;P)</translation>
    </message>
    <message>
        <source>Open the &amp;Folder</source>
        <translation>フォルダーを開く(&amp;F)</translation>
    </message>
    <message>
        <source>No program here opens folders. The report is:
%1</source>
        <translation>フォルダーを開けるプログラムがありません。レポートの場所:
%1</translation>
    </message>
</context>
<context>
    <name>frostline::ReportTab</name>
    <message>
        <source>Press Run, and the bot plays every seed of the range.</source>
        <translation>「実行」を押すと、ボットが範囲内のすべてのシードをプレイします。</translation>
    </message>
    <message>
        <source>Bands and whiskers are 95% intervals. Click a bar or a point for its seeds.</source>
        <translation>帯とひげは95%区間です。棒や点をクリックすると、そのシードを表示します。</translation>
    </message>
</context>
<context>
    <name>frostline::RequirementNote</name>
    <message>
        <source>Of %L1 floors as first made, %2 meet the requirement.</source>
        <translation>最初に作られたフロア %L1 個のうち、%2 が必須条件を満たします。</translation>
    </message>
    <message>
        <source>“%1” rejects %2</source>
        <translation>「%1」は %2 を除外</translation>
    </message>
    <message>
        <source>That is under one in ten, so some seeds may find no floor.</source>
        <translation>10 に 1 つを下回るため、フロアができないシードがあるかもしれません。</translation>
    </message>
</context>
<context>
    <name>frostline::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>レベルのサイズ変更</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>幅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> マス</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>The cells stay at the anchor, and the other sides move.</source>
        <translation>マスは基準位置に固定され、ほかの辺が動きます。</translation>
    </message>
    <message>
        <source>Cells with an entity that will be cut off: %1</source>
        <translation>切り落とされる、エンティティのあるマス: %1</translation>
    </message>
</context>
<context>
    <name>frostline::ReviewPanel</name>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>HP lost</source>
        <translation>HP損失</translation>
    </message>
    <message>
        <source>By expert</source>
        <translation>expert なら</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Round %1 of wave %2 cost %3 HP, and would have cost expert %4.</source>
        <translation>Wave %2 のラウンド %1 で HP を %3 失いました。expert なら %4 です。</translation>
    </message>
    <message>
        <source>Asking expert…</source>
        <translation>expert で検討中…</translation>
    </message>
    <message>
        <source>There is no round in which expert would have lost much less.</source>
        <translation>expert なら損失がずっと少なかった、というラウンドはありません。</translation>
    </message>
    <message>
        <source>In these rounds expert would have lost much less, with the same hand and board. Click one for its line of play.</source>
        <translation>これらのラウンドでは、同じ手札と盤で expert の損失がずっと少なくなります。クリックすると手順を表示します。</translation>
    </message>
</context>
<context>
    <name>frostline::RosterGrid</name>
    <message>
        <source>Make an enemy: %1 seat, %2 style</source>
        <translation>敵を作成: 座は%1、スタイルは%2</translation>
    </message>
    <message>
        <source>Gaps: %1 of %2.</source>
        <translation>空き: %1 / %2</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>テンプレートから作成</translation>
    </message>
    <message>
        <source>New Enemy from a Template</source>
        <translation>テンプレートから敵を作成</translation>
    </message>
</context>
<context>
    <name>frostline::RulesReference</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>A round of battle</source>
        <translation>戦闘の1ラウンド</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>戦闘中</translation>
    </message>
    <message>
        <source>In the dungeon</source>
        <translation>ダンジョン内</translation>
    </message>
    <message>
        <source>Gems, when matched</source>
        <translation>マッチしたジェムの作用</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Hazards on the board</source>
        <translation>盤上の障害物</translation>
    </message>
</context>
<context>
    <name>frostline::RulesScreen</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>初期装備</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>レア度</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>frostline::RunList</name>
    <message>
        <source>Bug report</source>
        <translation>バグレポート</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Seed, project or words of a note</source>
        <translation>シード、プロジェクト、メモの語句</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open the Chosen Run</source>
        <translation>選択したランを開く</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>ランを読み込み中…</translation>
    </message>
    <message>
        <source>Any tester</source>
        <translation>全テスター</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Any killer</source>
        <translation>すべての死因</translation>
    </message>
    <message>
        <source>Group like reports</source>
        <translation>似た報告をまとめる</translation>
    </message>
    <message>
        <source>Tester</source>
        <translation>テスター</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>死因</translation>
    </message>
    <message>
        <source>Lists only the bug reports, with those that look like one bug together.</source>
        <translation>バグ報告だけを表示し、同じバグらしいものをまとめます。</translation>
    </message>
    <message>
        <source>%1 reports like “%2”</source>
        <translation>「%2」に似た報告 %1 件</translation>
    </message>
    <message>
        <source>Like no other</source>
        <translation>似たものがない報告</translation>
    </message>
    <message>
        <source>No run passes these filters.</source>
        <translation>この絞り込みに合うランはありません。</translation>
    </message>
    <message>
        <source>There are no replays in this folder.</source>
        <translation>このフォルダーにリプレイはありません。</translation>
    </message>
    <message>
        <source>No runs yet.

Every run that you play (F5) is recorded and listed here, and so is every bug report (F8 in play).
To see what somebody has sent you, choose Open file or Open folder.</source>
        <translation>ランはまだありません。

プレイしたラン（F5）とバグ報告（プレイ中に F8）は、すべて記録されてここに並びます。
送られてきたものを見るには、「ファイルを開く」か「フォルダーを開く」を選んでください。</translation>
    </message>
</context>
<context>
    <name>frostline::Scenario</name>
    <message>
        <source>Whole runs from depth %1 by the %2 bot, on seeds %3.</source>
        <translation>%2ボットによる深度%1からのラン全体 (シード%3)。</translation>
    </message>
    <message>
        <source>Fights with %1 at depth %2 by the %3 bot, on seeds %4.</source>
        <translation>%3ボットによる深度%2での%1との戦闘 (シード%4)。</translation>
    </message>
    <message>
        <source>Each has the starting kit.</source>
        <translation>どれも初期装備で戦います。</translation>
    </message>
    <message>
        <source>Each starts from a real arrival there.</source>
        <translation>どれも実際の到着状態から始まります。</translation>
    </message>
</context>
<context>
    <name>frostline::ScenarioStrip</name>
    <message>
        <source>Play</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Whole runs, or a single fight with an enemy or an encounter.</source>
        <translation>ラン全体か、敵またはエンカウントとの1回の戦闘です。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Who plays.</source>
        <translation>プレイするボットです。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A range with both ends included, such as 1..1000. Four times the seeds make the intervals half as wide.</source>
        <translation>1..1000のような、両端を含む範囲です。シード数を4倍にすると、区間の幅は半分になります。</translation>
    </message>
    <message>
        <source>Whole runs</source>
        <translation>ラン全体</translation>
    </message>
    <message>
        <source>%1 (fight)</source>
        <translation>%1（戦闘）</translation>
    </message>
    <message>
        <source>Runs start here with the starting kit. A fight takes place here, and each seed’s starts as the bot really arrived.</source>
        <translation>ランはここから初期装備で始まります。戦闘はここで行われ、各シードはボットが実際に到着したときの状態で始まります。</translation>
    </message>
    <message>
        <source>Makes the bot err, or blind to part of the game.</source>
        <translation>ボットにミスをさせたり、ゲームの一部を無視させたりします。</translation>
    </message>
    <message>
        <source>Skill %1%</source>
        <translation>技量%1%</translation>
    </message>
    <message>
        <source>Ignore: %1</source>
        <translation>無視: %1</translation>
    </message>
    <message>
        <source>At its best</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>手加減</translation>
    </message>
    <message>
        <source>Weaken the Bot…</source>
        <translation>ボットを弱くする…</translation>
    </message>
</context>
<context>
    <name>frostline::Screen</name>
    <message>
        <source>Ice &amp; board</source>
        <translation>氷と盤</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>Helpful</source>
        <translation>有益</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Play with This &amp;Item</source>
        <translation>このアイテムでプレイ(&amp;I)</translation>
    </message>
    <message>
        <source>Play with this item</source>
        <translation>このアイテムでプレイ</translation>
    </message>
    <message>
        <source>Start at the tool bar&apos;s depth with it in the pack (F7)</source>
        <translation>持ち物に入れて、ツールバーの深度から開始します (F7)</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Unlocks</source>
        <translation>アンロック</translation>
    </message>
    <message>
        <source>Play with This &amp;Unlock</source>
        <translation>このアンロックでプレイ(&amp;U)</translation>
    </message>
    <message>
        <source>Play with this unlock</source>
        <translation>このアンロックでプレイ</translation>
    </message>
    <message>
        <source>Start at the tool bar&apos;s depth with it in the kit (F7)</source>
        <translation>初期装備に加えて、ツールバーの深度から開始します (F7)</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>エンカウント</translation>
    </message>
    <message>
        <source>Fight This &amp;Encounter</source>
        <translation>このエンカウントと戦う(&amp;E)</translation>
    </message>
    <message>
        <source>Fight this group</source>
        <translation>この集団と戦う</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>&amp;Dungeon</source>
        <translation>ダンジョン(&amp;D)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>バランス(&amp;B)</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>リプレイ(&amp;R)</translation>
    </message>
    <message>
        <source>%1 from wave %2</source>
        <translation>Wave %2 から %1</translation>
    </message>
    <message>
        <source>Play with This &amp;Hazard</source>
        <translation>この障害物でプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Play with this hazard</source>
        <translation>この障害物でプレイ</translation>
    </message>
    <message>
        <source>Start at the tool bar&apos;s depth, in a wave in which it can spawn (F7)</source>
        <translation>ツールバーの深度で、これが発生しうる Wave から始めます (F7)</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>重み表</translation>
    </message>
    <message>
        <source>By zone or effect</source>
        <translation>ゾーンか作用で</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>仕掛け</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>間取り</translation>
    </message>
</context>
<context>
    <name>frostline::ScreenStack</name>
    <message>
        <source>&amp;Table View</source>
        <translation>表形式(&amp;T)</translation>
    </message>
    <message>
        <source>Enemies, pages, items, weights and more as tables (Ctrl+T)</source>
        <translation>敵、ページ、アイテム、重みなどを表で (Ctrl+T)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Show the List</source>
        <translation>リストを表示</translation>
    </message>
    <message>
        <source>Show the Preview</source>
        <translation>プレビューを表示</translation>
    </message>
</context>
<context>
    <name>frostline::SeatPreview</name>
    <message>
        <source>Next omen</source>
        <translation>次の予兆</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Next Omen</source>
        <translation>次の予兆</translation>
    </message>
    <message>
        <source>Restart the Seat</source>
        <translation>座を最初に戻す</translation>
    </message>
    <message>
        <source>Choose an enemy to see its seat and its rows.</source>
        <translation>敵を選ぶと、その座と Intent 列を表示します。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>数直線</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>The round, which sets the row&apos;s length.</source>
        <translation>ラウンドです。Intent 列の長さを決めます。</translation>
    </message>
    <message>
        <source>Damage is the sum of the Intents&apos; own amounts, before defence and block. The marker and the seat are the line&apos;s, and the wave is the depth.</source>
        <translation>ダメージは Intent 自体の値の合計で、防御力とブロックの適用前です。刻と座は数直線上のものを使い、Wave は深度と同じです。</translation>
    </message>
    <message>
        <source>Other samples</source>
        <translation>別のサンプル</translation>
    </message>
    <message>
        <source>Other Sample Rows</source>
        <translation>別の Intent 列サンプル</translation>
    </message>
    <message>
        <source>Front first</source>
        <translation>先頭から順</translation>
    </message>
    <message>
        <source>Exact damage</source>
        <translation>正確なダメージ</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>Intent 列のサンプル</translation>
    </message>
    <message>
        <source>%1 is vermin: it has no Intents, so it opens no battle and fights only by bumps in the dungeon.</source>
        <translation>%1は雑魚です。Intent を持たないため戦闘は始まらず、ダンジョン内の体当たりだけで戦います。</translation>
    </message>
    <message>
        <source>Omen %1: anywhere, 1 in %2 each.</source>
        <translation>予兆%1: 任意の位置 (それぞれ1/%2)。</translation>
    </message>
    <message>
        <source>Omen %1: stays at %2.</source>
        <translation>予兆%1: 座は%2のままです。</translation>
    </message>
    <message>
        <source>Omen %1: from %2 to %3.</source>
        <translation>予兆%1: %2から%3へ。</translation>
    </message>
    <message>
        <source>Drag the marker to try it.</source>
        <translation>刻をドラッグして試せます。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>Its HP</source>
        <translation>敵の HP</translation>
    </message>
    <message>
        <source>The enemy&apos;s HP, for these odds and for “Fight this enemy”.</source>
        <translation>この確率と「この敵と戦う」で使う敵の HP。</translation>
    </message>
    <message>
        <source>Marker %1, seat %2, depth %3</source>
        <translation>刻 %1、座 %2、深度 %3</translation>
    </message>
</context>
<context>
    <name>frostline::SeedCheck</name>
    <message>
        <source>&amp;Check %L1 Seeds</source>
        <translation>%L1シードを検査(&amp;C)</translation>
    </message>
    <message>
        <source>Check %L1 seeds</source>
        <translation>%L1シードを検査</translation>
    </message>
    <message>
        <source>Generates every depth for seeds 1 to %L1, and checks that each floor can be walked from end to end.</source>
        <translation>シード1～%L1ですべての深度を生成し、各フロアを端から端まで歩けるか検査します。</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>検査はキャンセルされました。</translation>
    </message>
    <message>
        <source>The design has changed since the last check.</source>
        <translation>前回の検査の後でデザインが変更されています。</translation>
    </message>
    <message>
        <source>No depth can be generated until its errors are mended.</source>
        <translation>エラーを修正するまで、どの深度も生成できません。</translation>
    </message>
    <message>
        <source>All %L1 floors are connected.</source>
        <translation>%L1フロアすべてが連結しています。</translation>
    </message>
    <message>
        <source>%L1 of %L2 floors failed.</source>
        <translation>%L2フロア中%L1フロアが不合格でした。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>最初の%1件を表示しています。</translation>
    </message>
    <message>
        <source>Depths with errors were left out.</source>
        <translation>エラーのある深度は除外しました。</translation>
    </message>
</context>
<context>
    <name>frostline::SeedGroups</name>
    <message>
        <source>Won: %L1</source>
        <translation>勝利: %L1</translation>
    </message>
    <message>
        <source>Not won: %L1</source>
        <translation>勝利以外: %L1</translation>
    </message>
    <message>
        <source>Died of this: %L1</source>
        <translation>これが死因: %L1</translation>
    </message>
    <message>
        <source>Died of something else: %L1</source>
        <translation>ほかの死因: %L1</translation>
    </message>
    <message>
        <source>Left it alive: %L1</source>
        <translation>生きて突破: %L1</translation>
    </message>
    <message>
        <source>Did not leave it alive: %L1</source>
        <translation>突破できず: %L1</translation>
    </message>
    <message>
        <source>Died here: %L1</source>
        <translation>ここで死亡: %L1</translation>
    </message>
    <message>
        <source>Did not die here: %L1</source>
        <translation>ここでは死亡せず: %L1</translation>
    </message>
    <message>
        <source>It happened: %L1</source>
        <translation>発生: %L1</translation>
    </message>
    <message>
        <source>It did not happen: %L1</source>
        <translation>発生せず: %L1</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>All seeds are alike</source>
        <translation>全シードで同じ</translation>
    </message>
    <message>
        <source>Happened only after</source>
        <translation>変更後のみ発生</translation>
    </message>
    <message>
        <source>Happened only before</source>
        <translation>変更前のみ発生</translation>
    </message>
    <message>
        <source>Rose most</source>
        <translation>増加が最大</translation>
    </message>
    <message>
        <source>Fell most</source>
        <translation>減少が最大</translation>
    </message>
    <message>
        <source>Won only after</source>
        <translation>変更後のみ勝利</translation>
    </message>
    <message>
        <source>Won only before</source>
        <translation>変更前のみ勝利</translation>
    </message>
</context>
<context>
    <name>frostline::SeedPanel</name>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Click a figure, a bar or a point to list the seeds behind it.</source>
        <translation>指標、棒、点をクリックすると、元になったシードを一覧表示します。</translation>
    </message>
    <message>
        <source>It changed on %L1 of %L2 seeds.</source>
        <translation>%L2シード中%L1シードで変化しました。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Its seeds are listed once the work has ended.</source>
        <translation>シードは処理の終了後に表示されます。</translation>
    </message>
</context>
<context>
    <name>frostline::SheetImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>インポート後</translation>
    </message>
    <message>
        <source>Warnings and problems</source>
        <translation>警告と問題</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>Excel&apos;s “CSV UTF-8” is UTF-8, and its “Unicode Text” is UTF-16. Its plain “CSV” is Shift_JIS in Japan and windows-1252 in western Europe.</source>
        <translation>Excelの「CSV UTF-8」はUTF-8、「Unicode テキスト」はUTF-16です。通常の「CSV」は、日本ではShift_JIS、西ヨーロッパではwindows-1252です。</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>文字コード(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Read Again</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>Reads the file again, once you have mended it.</source>
        <translation>修正したファイルをもう一度読み込みます。</translation>
    </message>
    <message>
        <source>The project already has all that is in the file.</source>
        <translation>ファイルの内容はすべてプロジェクトに反映済みです。</translation>
    </message>
    <message>
        <source>Nothing can be imported until this is mended.</source>
        <translation>これを修正するまでインポートできません。</translation>
    </message>
    <message>
        <source>A new row</source>
        <translation>新しい行</translation>
    </message>
    <message>
        <source>New rows: %1 · Changed cells: %2</source>
        <translation>新しい行: %1 · 変更セル: %2</translation>
    </message>
    <message>
        <source>New rows: %1 · Changed cells: %2 · The first 5,000 are listed</source>
        <translation>新しい行: %1 · 変更セル: %2 · 最初の5,000件を表示</translation>
    </message>
    <message>
        <source>To mend afterwards: %1</source>
        <translation>後で修正が必要: %1</translation>
    </message>
</context>
<context>
    <name>frostline::SheetModel</name>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>frostline::SheetScreen</name>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>何も変更されませんでした。%1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy with &amp;Headers</source>
        <translation>見出し付きでコピー(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear Text</source>
        <translation>テキストを消去(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>この列で並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>絞り込み(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import CSV…</source>
        <translation>CSVをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSVをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>What you type goes into all selected cells. For numbers, +=2, -=2 and *=1.1 work on each. Click a heading to sort.</source>
        <translation>入力は選択中の全セルに入ります。数値には +=2、-=2、*=1.1 も使えます。見出しのクリックで並べ替えます。</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行数: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>行数: %1/%2</translation>
    </message>
    <message>
        <source>Changed cells: %1.</source>
        <translation>変更セル: %1。</translation>
    </message>
    <message>
        <source>New rows: %1. Changed cells: %2.</source>
        <translation>新しい行: %1。変更セル: %2。</translation>
    </message>
    <message>
        <source>%1 Warnings: %2, the first in %3</source>
        <translation>%1 警告%2件。最初の警告: %3</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>CSVをインポート</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>スプレッドシート (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSVをエクスポート</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>スプレッドシート (*.csv)</translation>
    </message>
    <message>
        <source>The project changed during the preview, so nothing was imported.</source>
        <translation>プレビュー中にプロジェクトが変更されたため、インポートしませんでした。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>The table cannot be exported to “%1”. %2</source>
        <translation>表を「%1」にエクスポートできません。%2</translation>
    </message>
    <message>
        <source>Wrote the whole table to %1.</source>
        <translation>表全体を%1に書き出しました。</translation>
    </message>
</context>
<context>
    <name>frostline::SheetView</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>セルを貼り付け</translation>
    </message>
    <message>
        <source>Change %1 Cells</source>
        <translation>%1個のセルを変更</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
</context>
<context>
    <name>frostline::SidePanel</name>
    <message>
        <source>Click a place to travel there.</source>
        <translation>場所をクリックすると移動します。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Let a turn pass (.)</source>
        <translation>1ターン待ちます (.)</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Explore until something turns up (O)</source>
        <translation>何か見つかるまで探索します (O)</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Travel to the stairs, or take them (&gt;)</source>
        <translation>階段へ移動するか、階段を降ります (&gt;)</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Your items, deck and statuses (I)</source>
        <translation>アイテム、デッキ、状態 (I)</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投げる</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>チート</translation>
    </message>
    <message>
        <source>Reveal, heal, go to a depth or spawn (Shift+C)</source>
        <translation>全体表示、回復、深度の移動、出現 (Shift+C)</translation>
    </message>
    <message>
        <source>Save a bug report (F8)</source>
        <translation>バグレポートを保存します (F8)</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>The keys (?) and the rules (F1)</source>
        <translation>キー操作 (?) とルール (F1)</translation>
    </message>
    <message>
        <source>Normal, fast or off (Shift+A)</source>
        <translation>標準、高速、オフ (Shift+A)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Stop playing; a real run is kept to continue (Shift+Q)</source>
        <translation>プレイを中断します。本番ランは保存され、後で再開できます (Shift+Q)</translation>
    </message>
    <message>
        <source>Animation: normal</source>
        <translation>アニメ: 標準</translation>
    </message>
    <message>
        <source>Animation: fast</source>
        <translation>アニメ: 高速</translation>
    </message>
    <message>
        <source>Animation: off</source>
        <translation>アニメ: オフ</translation>
    </message>
    <message>
        <source>Change the Animation&apos;s Speed</source>
        <translation>アニメーションの速さを変更</translation>
    </message>
    <message>
        <source>Report</source>
        <comment>a bug</comment>
        <translation>バグ報告</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Use the object that you stand on (G)</source>
        <translation>足元の仕掛けを使う (G)</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Hit the monster next to you (A)</source>
        <translation>隣のモンスターを攻撃します (A)</translation>
    </message>
    <message>
        <source>Throw your first ammunition (T)</source>
        <translation>最初の投擲アイテムを投げます (T)</translation>
    </message>
</context>
<context>
    <name>frostline::StageView</name>
    <message>
        <source>The game</source>
        <translation>ゲーム画面</translation>
    </message>
</context>
<context>
    <name>frostline::StartProblemsDialog</name>
    <message>
        <source>Cannot Play Yet</source>
        <translation>まだプレイできません</translation>
    </message>
    <message>
        <source>&amp;Go to Field</source>
        <translation>フィールドへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>This start needs the following to be mended first.</source>
        <translation>この条件で開始するには、先に次の問題を修正してください。</translation>
    </message>
</context>
<context>
    <name>frostline::StateInspector</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Field or value</source>
        <translation>フィールドまたは値</translation>
    </message>
    <message>
        <source>Changed only</source>
        <translation>変更のみ</translation>
    </message>
    <message>
        <source>Shows only what the last command changed.</source>
        <translation>直前のコマンドで変わったものだけを表示します。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (変更前: %2)</translation>
    </message>
</context>
<context>
    <name>frostline::StateStrip</name>
    <message>
        <source>HP %v / %m</source>
        <translation>HP %v / %m</translation>
    </message>
    <message>
        <source>Food %1</source>
        <translation>食料 %1</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Wave %1</translation>
    </message>
    <message>
        <source>Next wave %1</source>
        <translation>次の Wave %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Cheats used</source>
        <translation>チート使用</translation>
    </message>
    <message>
        <source>The run starts.</source>
        <translation>ランが始まった。</translation>
    </message>
</context>
<context>
    <name>frostline::StudyTab</name>
    <message>
        <source>All seeds</source>
        <translation>全シード</translation>
    </message>
    <message>
        <source>Otherwise a row stops once more seeds would not change the answer.</source>
        <translation>オフの場合、シードを増やしても答えが変わらない行は途中で打ち切ります。</translation>
    </message>
    <message>
        <source>Play All Seeds for Every Row</source>
        <translation>すべての行で全シードをプレイ</translation>
    </message>
    <message>
        <source>Left out for a failed floor: %L1.</source>
        <translation>フロア生成の失敗で除外: %L1。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>許容範囲</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>frostline::SuiteFailure</name>
    <message>
        <source>After %1 commands, %2 was %3 and is now %4.</source>
        <translation>コマンド %1 個の後、%2 は %3 でしたが、今は %4 です。</translation>
    </message>
    <message>
        <source>The events differ after %1 commands.</source>
        <translation>コマンド %1 個の後にイベントが異なります。</translation>
    </message>
    <message>
        <source>Left alone. %1</source>
        <translation>変更していません。%1</translation>
    </message>
    <message>
        <source>Its outcome was “%1”, and is now “%2”.</source>
        <translation>結果は「%1」から「%2」に変わりました。</translation>
    </message>
</context>
<context>
    <name>frostline::SuitePane</name>
    <message>
        <source>Record again…</source>
        <translation>記録し直す…</translation>
    </message>
    <message>
        <source>Save as JUnit…</source>
        <translation>JUnit 形式で保存…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>On this project</source>
        <translation>このプロジェクトでの結果</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Records the replays of an opened folder again on this project, if they still play.</source>
        <translation>開いたフォルダーのリプレイのうち、最後まで再生できるものを、このプロジェクトで記録し直します。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Run the Suite Again</source>
        <translation>スイートを再実行</translation>
    </message>
    <message>
        <source>Record the Suite Again…</source>
        <translation>スイートを記録し直す…</translation>
    </message>
    <message>
        <source>Save the Suite&apos;s Results as JUnit…</source>
        <translation>スイートの結果を JUnit 形式で保存…</translation>
    </message>
    <message>
        <source>Trying… %p%</source>
        <translation>試行中… %p%</translation>
    </message>
    <message>
        <source>There are no replays here. Open folder shows a suite that you keep.</source>
        <translation>ここにリプレイはありません。「フォルダーを開く」でスイートを開けます。</translation>
    </message>
    <message>
        <source>%1 Double-click one to see it on this project.</source>
        <translation>%1 ダブルクリックすると、このプロジェクトで試した結果を開きます。</translation>
    </message>
    <message>
        <source>Record Again</source>
        <translation>記録し直す</translation>
    </message>
    <message>
        <source>Each replay that differs, but still plays and meets its expectations, will be replaced by its recording on this project. It keeps its notes and expectations. The others are left alone.</source>
        <translation>違いがあっても最後まで再生でき、期待条件も満たすリプレイは、このプロジェクトでの記録に置き換わります。メモと期待条件は残ります。それ以外は変更しません。</translation>
    </message>
    <message>
        <source>&amp;Record Again</source>
        <translation>記録し直す(&amp;R)</translation>
    </message>
    <message>
        <source>Save as JUnit</source>
        <translation>JUnit 形式で保存</translation>
    </message>
    <message>
        <source>JUnit XML (*.xml)</source>
        <translation>JUnit XML (*.xml)</translation>
    </message>
    <message>
        <source>The results were not saved. %1</source>
        <translation>結果は保存されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>frostline::SuiteText</name>
    <message>
        <source>Recorded again.</source>
        <translation>記録し直しました。</translation>
    </message>
    <message>
        <source>Its expectations are met.</source>
        <translation>期待条件を満たしています。</translation>
    </message>
    <message>
        <source>It plays as recorded.</source>
        <translation>記録どおりに再生されます。</translation>
    </message>
    <message>
        <source>Replays that fail: %1 of %2.</source>
        <translation>失敗したリプレイ: %2件中%1件。</translation>
    </message>
</context>
<context>
    <name>frostline::SweepTab</name>
    <message>
        <source>Choose a field and press Run, to see a figure as a curve over its values. A second field makes a heat map. The project does not change.</source>
        <translation>フィールドを選んで「実行」を押すと、その値に対する指標の変化をカーブで表示します。2つ目のフィールドを選ぶとヒートマップになります。プロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the Second Field</source>
        <translation>2つ目のフィールドを削除</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値の数</translation>
    </message>
    <message>
        <source>How many evenly spaced values to try. Each plays all the seeds.</source>
        <translation>等間隔で試す値の数です。それぞれの値で全シードをプレイします。</translation>
    </message>
    <message>
        <source>Sweeps the first field alone.</source>
        <translation>1つ目のフィールドだけをスイープします。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>The two fields must differ.</source>
        <translation>2つのフィールドには別のものを選んでください。</translation>
    </message>
</context>
<context>
    <name>frostline::SweepView</name>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>These values cause a design error, and are left out: %1. At %2 it is in %3: %4</source>
        <translation>次の値はデザインエラーになるため除外しました: %1。%2の場合のエラー箇所は%3です: %4</translation>
    </message>
    <message>
        <source>No seed gave this figure at %L1 of the values.</source>
        <translation>%L1個の値では、どのシードからもこの指標が得られませんでした。</translation>
    </message>
</context>
<context>
    <name>frostline::SweptFieldDialog</name>
    <message>
        <source>%1 › Depth %2</source>
        <translation>%1 › 深度%2</translation>
    </message>
    <message>
        <source>Choose a Field</source>
        <translation>フィールドを選択</translation>
    </message>
    <message>
        <source>Fields: %L1 of %L2</source>
        <translation>フィールド: %L1 / %L2</translation>
    </message>
    <message>
        <source>%1 › Number %2</source>
        <translation>%1 › %2 番目の数値</translation>
    </message>
    <message>
        <source>Type words of its name, such as “player hp”, or a group: enemies[tag=undead].hp</source>
        <translation>「player hp」のような名前の単語か、グループを入力: enemies[tag=undead].hp</translation>
    </message>
    <message>
        <source>With * at its end, a path is scaled and not set.</source>
        <translation>末尾に * を付けると、値を設定せず倍率を掛けます。</translation>
    </message>
</context>
<context>
    <name>frostline::SweptFieldPicker</name>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The lowest value to try.</source>
        <translation>試す値の下限です。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The highest value to try.</source>
        <translation>試す値の上限です。</translation>
    </message>
    <message>
        <source>%1 (now %2)</source>
        <translation>%1（現在 %2）</translation>
    </message>
    <message>
        <source>Choose a field…</source>
        <translation>フィールドを選択…</translation>
    </message>
    <message>
        <source>Choose a field first.</source>
        <translation>先にフィールドを選択してください。</translation>
    </message>
    <message>
        <source>The range does not suit %1. %2</source>
        <translation>この範囲は%1には使えません。%2</translation>
    </message>
    <message>
        <source>The range of %1 must rise from “From” to “To”.</source>
        <translation>%1の範囲は、「上限」を「下限」より大きくしてください。</translation>
    </message>
</context>
<context>
    <name>frostline::TableEditor</name>
    <message>
        <source>By depth</source>
        <translation>深度別</translation>
    </message>
    <message>
        <source>All fields of “%1”</source>
        <translation>「%1」の全フィールド</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>frostline::TableModel</name>
    <message>
        <source>At depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>frostline::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancel the Work</source>
        <translation>処理をキャンセル</translation>
    </message>
</context>
<context>
    <name>frostline::TestBar</name>
    <message>
        <source>The commands given so far, and all that you can step through</source>
        <translation>ここまでのコマンド数と、進められる全コマンド数</translation>
    </message>
    <message>
        <source>Bot&apos;s move</source>
        <translation>ボットの1手</translation>
    </message>
    <message>
        <source>Bot plays</source>
        <translation>ボットに任せる</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Alt+Left, Right</source>
        <translation>Alt+←、→</translation>
    </message>
    <message>
        <source>Back or forward by a command</source>
        <translation>1コマンド戻る、進む</translation>
    </message>
    <message>
        <source>Alt+Up, Down</source>
        <translation>Alt+↑、↓</translation>
    </message>
    <message>
        <source>By a round</source>
        <translation>1ラウンド戻る、進む</translation>
    </message>
    <message>
        <source>Alt+PgUp, PgDn</source>
        <translation>Alt+PgUp、PgDn</translation>
    </message>
    <message>
        <source>By a battle</source>
        <translation>1戦闘戻る、進む</translation>
    </message>
    <message>
        <source>F4, Shift+F4</source>
        <translation>F4、Shift+F4</translation>
    </message>
    <message>
        <source>A bot makes one move, or plays on</source>
        <translation>ボットが1手指す、または続ける</translation>
    </message>
    <message>
        <source>Right click, F2</source>
        <translation>右クリック、F2</translation>
    </message>
    <message>
        <source>Open its definition</source>
        <translation>定義を開く</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Forward a Command</source>
        <translation>1コマンド進む</translation>
    </message>
    <message>
        <source>Forward a Round</source>
        <translation>1ラウンド進む</translation>
    </message>
    <message>
        <source>Forward a Battle</source>
        <translation>1戦闘進む</translation>
    </message>
    <message>
        <source>Back a Battle</source>
        <translation>1戦闘戻る</translation>
    </message>
    <message>
        <source>Back a Round</source>
        <translation>1ラウンド戻る</translation>
    </message>
    <message>
        <source>Back a Command</source>
        <translation>1コマンド戻る</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The game runs on the last good rules. %1</source>
        <translation>ゲームは最後の正しいルールで動いています。%1</translation>
    </message>
    <message>
        <source>This floor would now be made differently.</source>
        <translation>このフロアは、今の設定では別の形で作られます。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Enter it anew</source>
        <translation>入り直す</translation>
    </message>
    <message>
        <source>(%1 more; point here for all.)</source>
        <translation>（ほか%1件。ポイントすると全件表示）</translation>
    </message>
    <message>
        <source>The game is running on your edits.</source>
        <translation>ゲームは編集後のルールで動いています。</translation>
    </message>
    <message>
        <source>Edits count at once. Right-click a thing to edit it.</source>
        <translation>編集はすぐ反映されます。右クリックで定義を開けます。</translation>
    </message>
</context>
<context>
    <name>frostline::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>frostline::TitleScreen</name>
    <message>
        <source>The save is damaged.</source>
        <translation>セーブデータが破損しています。</translation>
    </message>
    <message>
        <source>In battle at depth %1 · HP %2 · seed %3</source>
        <translation>深度%1で戦闘中 · HP %2 · シード%3</translation>
    </message>
    <message>
        <source>Depth %1 · HP %2 · seed %3</source>
        <translation>深度%1 · HP %2 · シード%3</translation>
    </message>
    <message>
        <source>The save is damaged, and will be kept even if you start another run.
%1: %2</source>
        <translation>セーブデータが破損しています。別のランを始めても、このデータは残ります。
%1: %2</translation>
    </message>
    <message>
        <source>The save is a copy, of an earlier moment or of another run. It plays on only as a test run, which counts for nothing.</source>
        <translation>このセーブデータは、以前の時点か別のランのコピーです。成績に残らないテストランとしてのみ続行できます。</translation>
    </message>
    <message>
        <source>The run can continue, but its save has a fault at %1</source>
        <translation>ランは続行できますが、セーブデータに異常があります: %1</translation>
    </message>
    <message>
        <source>Up and Down choose, and Enter confirms. Left and Right turn the lists; PgUp and PgDn scroll them.</source>
        <translation>↑↓で選択、Enterで決定します。←→で一覧を切り替え、PgUpとPgDnでスクロールします。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Daily run</source>
        <translation>デイリーラン</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seed: random, or type any text</source>
        <translation>シード: ランダム、または任意の文字列</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Everybody plays seed %1 today, without unlocks.</source>
        <translation>今日は全員がシード%1をアンロックなしでプレイします。</translation>
    </message>
    <message>
        <source>Continue as a test run</source>
        <translation>テストランとして続ける</translation>
    </message>
    <message>
        <source>No run is suspended.</source>
        <translation>中断中のランはありません。</translation>
    </message>
    <message>
        <source>Not just now: see above.</source>
        <translation>今は選べません。上記を確認してください。</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しいラン</translation>
    </message>
    <message>
        <source>New test run</source>
        <translation>新しいテストラン</translation>
    </message>
    <message>
        <source>Export my runs…</source>
        <translation>自分のランを書き出す…</translation>
    </message>
</context>
<context>
    <name>frostline::TransportBar</name>
    <message>
        <source>Previous Floor</source>
        <translation>前のフロア</translation>
    </message>
    <message>
        <source>Next Floor</source>
        <translation>次のフロア</translation>
    </message>
    <message>
        <source>Previous Battle</source>
        <translation>前の戦闘</translation>
    </message>
    <message>
        <source>Next Battle</source>
        <translation>次の戦闘</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>前のメモ</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>次のメモ</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Reveal All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>1つ戻る</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>1つ進む</translation>
    </message>
    <message>
        <source>Ten Commands Back</source>
        <translation>10コマンド戻る</translation>
    </message>
    <message>
        <source>Ten Commands Forward</source>
        <translation>10コマンド進む</translation>
    </message>
    <message>
        <source>Go to the Start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>再生速度 ([ と ])</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>How many commands have been played (Ctrl+G)</source>
        <translation>再生済みのコマンド数です (Ctrl+G)</translation>
    </message>
    <message>
        <source>Go to Command</source>
        <translation>コマンドへ移動</translation>
    </message>
    <message>
        <source> of %1</source>
        <comment>after a command&apos;s number</comment>
        <translation> / %1</translation>
    </message>
</context>
<context>
    <name>frostline::TrialPanel</name>
    <message>
        <source>Try on This Project</source>
        <translation>このプロジェクトで試す</translation>
    </message>
    <message>
        <source>Watch on This Project</source>
        <translation>このプロジェクトで再生</translation>
    </message>
    <message>
        <source>Go to the Difference</source>
        <translation>相違点へ移動</translation>
    </message>
    <message>
        <source>Try on this project</source>
        <translation>このプロジェクトで試す</translation>
    </message>
    <message>
        <source>Watch on this project</source>
        <translation>このプロジェクトで再生</translation>
    </message>
    <message>
        <source>The trial was cancelled.</source>
        <translation>試行はキャンセルされました。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A replay holds the project as it was. Try its commands on the project as it now stands, saved or not, to see whether your edits change the run, and where.

This project is the one in the window&apos;s title. To work on the replay&apos;s own instead, choose Replay → Edit Its Project.</source>
        <translation>リプレイには記録時のプロジェクトが含まれています。そのコマンドを現在のプロジェクト (未保存の編集を含む) で試すと、編集によってランが変わるか、どこで変わるかを確認できます。

「このプロジェクト」とは、ウィンドウのタイトルにあるプロジェクトです。リプレイ側のプロジェクトを編集するには、「リプレイ」→「リプレイのプロジェクトを編集」を選んでください。</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>試行中…</translation>
    </message>
    <message>
        <source>The replay cannot be tried on this project. %1</source>
        <translation>このプロジェクトではリプレイを試せません。%1</translation>
    </message>
    <message>
        <source>No difference. The %L1 commands on the timeline give the same events and the same state on this project.</source>
        <translation>相違はありません。タイムライン上の%L1個のコマンドは、このプロジェクトでも同じイベントと状態になります。</translation>
    </message>
    <message>
        <source>On this project the state differs, but every event is the same.</source>
        <translation>このプロジェクトでは状態が異なりますが、イベントはすべて同じです。</translation>
    </message>
    <message>
        <source>The state differs from the start</source>
        <translation>開始時から状態が異なります</translation>
    </message>
    <message>
        <source>The state differs after command %1</source>
        <translation>コマンド%1の後で状態が異なります</translation>
    </message>
    <message>
        <source>Command %1 is refused</source>
        <translation>コマンド%1が拒否されます</translation>
    </message>
    <message>
        <source>The events differ at command %1</source>
        <translation>コマンド%1でイベントが異なります</translation>
    </message>
    <message>
        <source>The events differ from the start</source>
        <translation>開始時からイベントが異なります</translation>
    </message>
    <message>
        <source>On this project the run goes differently. %1</source>
        <translation>このプロジェクトではランの展開が変わります。%1</translation>
    </message>
    <message>
        <source>Find the Edits Behind the Difference</source>
        <translation>違いの原因になった編集を探す</translation>
    </message>
    <message>
        <source>Which edits did this?</source>
        <translation>どの編集が原因？</translation>
    </message>
    <message>
        <source>Trying the edits…</source>
        <translation>編集を試行中…</translation>
    </message>
    <message>
        <source>These edits are enough, and none of them can be left out:</source>
        <translation>次の編集だけで違いが起こり、どれも省けません:</translation>
    </message>
</context>
<context>
    <name>frostline::TuneTab</name>
    <message>
        <source>Choose a field, a figure and a target, and press Run. The best value is tried again on fresh seeds. The project changes only when you apply it.</source>
        <translation>フィールド、指標、目標値を選んで「実行」を押してください。最良の値は新しいシードで再検証します。適用するまでプロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>Apply the Tuned Value</source>
        <translation>調整した値を適用</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>The value that the figure should have.</source>
        <translation>指標の目標とする値です。</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>The target and its margin must be percentages from 0 to 100.</source>
        <translation>目標値と許容差は0～100のパーセント値にしてください。</translation>
    </message>
    <message>
        <source>The target and its margin must be numbers, 0 or more.</source>
        <translation>目標値と許容差は0以上の数値にしてください。</translation>
    </message>
    <message>
        <source>Values tried so far: %1. There is no verdict until the search ends.</source>
        <translation>試した値: %1個。探索が終わるまで判定は出ません。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1を適用</translation>
    </message>
    <message>
        <source>Apply %1 anyway</source>
        <translation>それでも%1を適用</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Fresh seeds</source>
        <translation>新しいシード</translation>
    </message>
    <message>
        <source>%1, on fresh seeds</source>
        <translation>%1 (新しいシード)</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>%1を調整</translation>
    </message>
    <message>
        <source>Applied: %1 is now %2. The search was made before that edit.</source>
        <translation>適用しました。%1は%2になりました。探索結果はこの編集より前のものです。</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>a value to aim at</comment>
        <translation>目標値</translation>
    </message>
    <message>
        <source>How near the whole interval must be, on fresh seeds. Left empty, it is a twentieth of the target.</source>
        <translation>新しいシードで、区間の全体が目標にどれだけ近ければよいか。空欄なら目標の20分の1です。</translation>
    </message>
</context>
<context>
    <name>frostline::UsesDialog</name>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>never met in play</source>
        <translation>プレイ中に出現しない</translation>
    </message>
    <message>
        <source>Nothing in the project names “%1”.</source>
        <translation>プロジェクト内に「%1」を参照するものはありません。</translation>
    </message>
    <message>
        <source>“%1” is used in these places. A click goes there.</source>
        <translation>「%1」は次の場所で使われています。クリックすると移動します。</translation>
    </message>
</context>
<context>
    <name>frostline::VariationSheet</name>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Its tiles do not vary. Paint with a group from the end of the palette, and its cells are floor or wall together. Below, any placement can have a chance.</source>
        <translation>タイルは変化しません。パレットの最後にあるグループで塗ると、そのマスはそろって床か壁になります。下では、どの配置にも確率を付けられます。</translation>
    </message>
    <message>
        <source>Variations: %1. Those that cannot be finished: %2. Each has its chance, and the groups that are wall.</source>
        <translation>バリエーション: %1。クリアできないもの: %2。それぞれに確率と、壁になるグループを示します。</translation>
    </message>
    <message>
        <source>No wall</source>
        <translation>壁なし</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>壁: %1</translation>
    </message>
</context>
<context>
    <name>frostline::VaultPreview</name>
    <message>
        <source>Previous Floor with the Vault</source>
        <translation>特別室のある前のフロア</translation>
    </message>
    <message>
        <source>Next Floor with the Vault</source>
        <translation>特別室のある次のフロア</translation>
    </message>
    <message>
        <source>A floor with the vault</source>
        <translation>特別室のあるフロア</translation>
    </message>
    <message>
        <source>How often it is placed</source>
        <translation>配置される頻度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>抽選率</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>配置率</translation>
    </message>
    <message>
        <source>Drawn is the chance that the zone&apos;s table picks it for a floor. Placed is the share of seeds 1 to %L1 whose floor really has it: one that fits nowhere is left out. Being a sample, it can be 3 points off either way.</source>
        <translation>抽選率は、ゾーンのテーブルがフロアにこの特別室を選ぶ確率です。配置率は、シード1～%L1のうち実際にフロアに置かれた割合で、どこにも収まらない場合は置かれません。標本のため、±3ポイントの誤差がありえます。</translation>
    </message>
    <message>
        <source>Generating floors…</source>
        <translation>フロアを生成中…</translation>
    </message>
    <message>
        <source>It was never placed at depth %1. Make it smaller, or the floors larger.</source>
        <translation>深度%1では一度も配置されませんでした。特別室を小さくするか、フロアを大きくしてください。</translation>
    </message>
    <message>
        <source>Seed %1, depth %2.</source>
        <translation>シード%1、深度%2。</translation>
    </message>
    <message>
        <source>Floors that could not be generated: %L1. The Dungeon screen&apos;s seed check says why.</source>
        <translation>生成できなかったフロア: %L1。原因は「ダンジョン」画面のシード検査で確認できます。</translation>
    </message>
    <message>
        <source>No zone scatters this vault: use “Add to zone”, or a plan. This is how it would fare as the one vault of the tool bar&apos;s depth, on seeds 1 to %L1.</source>
        <translation>この特別室を置くゾーンはありません。「ゾーンに追加」か間取りを使ってください。ツールバーの深度の唯一の特別室とした場合の、シード 1〜%L1 での結果です。</translation>
    </message>
</context>
<context>
    <name>frostline::VictoryCard</name>
    <message>
        <source>Battle won</source>
        <translation>戦闘に勝利</translation>
    </message>
    <message>
        <source>In round %1, with %2 HP left.</source>
        <translation>ラウンド%1、残りHP %2。</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>ドロップ: %1</translation>
    </message>
</context>
<context>
    <name>frostline::ViewpointBar</name>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Any number or text. The same seed gives the same floors and the same run.</source>
        <translation>任意の数値か文字列です。同じシードなら同じフロア、同じランになります。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The depth that previews show and test starts begin at.</source>
        <translation>プレビューに表示し、テストプレイを開始する深度です。</translation>
    </message>
    <message>
        <source>Type a &amp;Seed</source>
        <translation>シードを入力(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Random Seed</source>
        <translation>ランダムなシード(&amp;R)</translation>
    </message>
    <message>
        <source>Depth &amp;Above</source>
        <translation>1つ上の深度(&amp;A)</translation>
    </message>
    <message>
        <source>Depth &amp;Below</source>
        <translation>1つ下の深度(&amp;B)</translation>
    </message>
</context>
<context>
    <name>frostline::WalksView</name>
    <message>
        <source>Seed %1, depth %2</source>
        <translation>シード %1、深度 %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The levels and vaults that were entered, and the floors of seeds that several runs share.</source>
        <translation>入ったことのあるレベルと特別室、および複数のランが同じシードで歩いたフロアです。</translation>
    </message>
    <message>
        <source>Backtracking is stepping on a cell that the run has stood on before.</source>
        <translation>「引き返した」は、そのランで一度立ったマスをもう一度踏むことです。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1（ラン %2）</translation>
    </message>
    <message>
        <source>These runs entered no level or vault, and no two share a seed.</source>
        <translation>これらのランはレベルにも特別室にも入っておらず、シードの同じものもありません。</translation>
    </message>
    <message>
        <source>Nobody did that here.</source>
        <translation>ここでは誰もそうしていません。</translation>
    </message>
    <message>
        <source>From blue through red to yellow, which is %L1 times. Click a cell for its runs.</source>
        <translation>青、赤、黄の順に多く、黄は %L1 回です。マスをクリックするとランを表示します。</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>マス %1, %2</translation>
    </message>
    <message>
        <source>How often, and the first run that did so.</source>
        <translation>回数と、最初にそうしたランです。</translation>
    </message>
</context>
<context>
    <name>frostline::WaveReadout</name>
    <message>
        <source>Saved</source>
        <translation>保存版</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>frostline::WeightsByDepth</name>
    <message>
        <source>Chance at each depth, in %</source>
        <translation>深度ごとの確率 (%)</translation>
    </message>
    <message>
        <source>Weight of “%1”</source>
        <translation>「%1」の重み</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>%1 at depth %2: %3%</source>
        <translation>深度%2の%1: %3%</translation>
    </message>
</context>
<context>
    <name>frostline::WelcomeStrip</name>
    <message>
        <source>1. Change an enemy&apos;s HP</source>
        <translation>1. 敵のHPを変える</translation>
    </message>
    <message>
        <source>2. Fight it</source>
        <translation>2. その敵と戦う</translation>
    </message>
    <message>
        <source>Ten-minute tutorial</source>
        <translation>10分チュートリアル</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Help › Welcome brings this back.</source>
        <translation>「ヘルプ › ようこそ」で再表示できます。</translation>
    </message>
    <message>
        <source>Edit a value, watch the figures below it change, then play the result.</source>
        <translation>値を編集し、下の指標の変化を見て、結果をプレイしてみましょう。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
</context>
<context>
    <name>frostline::WinRateLine</name>
    <message>
        <source>Whole runs won</source>
        <translation>ラン全体の勝率</translation>
    </message>
    <message>
        <source>No run can be played. %1</source>
        <translation>ランをプレイできません。%1</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>Some runs stalled</source>
        <translation>停滞したランあり</translation>
    </message>
    <message>
        <source>Some floors failed</source>
        <translation>フロア生成の失敗あり</translation>
    </message>
    <message>
        <source>%L1 runs</source>
        <translation>%L1ラン</translation>
    </message>
    <message>
        <source>%L1 runs so far…</source>
        <translation>現在%L1ラン…</translation>
    </message>
</context>
<context>
    <name>frostline::WorthLine</name>
    <message>
        <source>Worth of one more</source>
        <translation>1つ追加の価値</translation>
    </message>
    <message>
        <source>What one more at the start does to the share of whole runs that are won. Click for replays. Balance › Worth ranks them all.</source>
        <translation>開始時に1つ多く持つと、ラン全体の勝率がどう変わるかです。クリックでリプレイを選べます。全体の順位は「バランス › 価値」にあります。</translation>
    </message>
    <message>
        <source>Seeds behind “%1”…</source>
        <translation>「%1」の元になったシード…</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>No run can be played with it.</source>
        <translation>これを持ったランはプレイできません。</translation>
    </message>
    <message>
        <source>%1 of wins: %2</source>
        <translation>勝率 %1: %2</translation>
    </message>
    <message>
        <source>%2 (%L1 runs so far…)</source>
        <translation>%2 (現在%L1ラン…)</translation>
    </message>
</context>
<context>
    <name>frostline::WorthTab</name>
    <message>
        <source>Press Run to see what is too strong and what is useless. The bot plays the same seeds with and without each thing.</source>
        <translation>「実行」を押すと、強すぎるものと役に立たないものが分かります。ボットが、それぞれの有無で同じシードをプレイします。</translation>
    </message>
    <message>
        <source>One more of each page</source>
        <translation>各ページを1枚追加</translation>
    </message>
    <message>
        <source>One more of each item</source>
        <translation>各アイテムを1つ追加</translation>
    </message>
    <message>
        <source>A game without each enemy</source>
        <translation>各敵がいない場合</translation>
    </message>
    <message>
        <source>A game without each page</source>
        <translation>各ページがない場合</translation>
    </message>
    <message>
        <source>A game without each item</source>
        <translation>各アイテムがない場合</translation>
    </message>
    <message>
        <source>Ignoring each system</source>
        <translation>各システムを無視した場合</translation>
    </message>
    <message>
        <source>Each enemy against each depth’s arrivals</source>
        <translation>各敵と各深度の到着時の状態の相性</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>what is measured</comment>
        <translation>測定</translation>
    </message>
    <message>
        <source>What is ranked, and what is done to it.</source>
        <translation>何に順位を付け、それをどう変えるかです。</translation>
    </message>
    <message>
        <source>Single fights by the %1 bot, each from a real arrival at the depth.</source>
        <translation>%1ボットによる単発戦闘。それぞれ、その深度への実際の到着時の状態から始めます。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Depth of the arrivals</source>
        <translation>到着した深度</translation>
    </message>
    <message>
        <source>%1 at depth %2: %3</source>
        <translation>%1 (深度%2): %3</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 (深度%2)</translation>
    </message>
</context>
<context>
    <name>frostline::ZoneMenu</name>
    <message>
        <source>Add to zone</source>
        <translation>ゾーンに追加</translation>
    </message>
    <message>
        <source>%1 (has it)</source>
        <translation>%1 (追加済み)</translation>
    </message>
    <message>
        <source>The project has no zone</source>
        <translation>プロジェクトにゾーンがありません</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%1を%2に追加</translation>
    </message>
    <message>
        <source>Add to &amp;Zone</source>
        <translation>ゾーンに追加(&amp;Z)</translation>
    </message>
    <message>
        <source>Have a zone use this, so that its floors can have it</source>
        <translation>ゾーンでこれを使い、そのフロアに現れるようにします</translation>
    </message>
    <message>
        <source>%1 (drop it on a room of its plan)</source>
        <translation>%1（その間取りの部屋に置いてください）</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Depth %1 (is %2)</source>
        <translation>深度 %1（%2）</translation>
    </message>
</context>
</TS>
