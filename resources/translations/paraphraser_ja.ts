<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>The text has changed, so nothing was replaced.</source>
        <translation>本文が変わったため、置き換えませんでした。</translation>
    </message>
    <message>
        <source>This correction cannot be turned off. Keep Mine clears its mark.</source>
        <translation>この修正は提案から外せません。「このままにする」で下線を消せます。</translation>
    </message>
    <message>
        <source>“{wording}” will not be suggested in this sense again.</source>
        <translation>今後、この意味では「{wording}」を提案しません。</translation>
    </message>
    <message>
        <source>Your wording is kept.</source>
        <translation>元の表現のままにしました。</translation>
    </message>
    <message>
        <source>No alternatives here.</source>
        <translation>ここには候補がありません。</translation>
    </message>
    <message>
        <source>No phrase has alternatives.</source>
        <translation>候補のある表現はありません。</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>no evidence</source>
        <translation>データなし</translation>
    </message>
</context>
<context>
    <name>BarHeadings</name>
    <message>
        <source>overall</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>The estimated chance that it suits this sentence</source>
        <translation>この文に合う確率の推定値</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>The share of its votes on which voters agreed</source>
        <translation>得票のうち、複数の評価者が一致したものの割合</translation>
    </message>
    <message>
        <source>pairwise</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>How often voters preferred it to the others here</source>
        <translation>評価者がほかの候補よりこちらを選んだ割合</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Text and Markdown</source>
        <translation>テキストと Markdown</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word 文書</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Name on tracked changes (if empty, your login name):</source>
        <translation>変更履歴に記録する名前（空欄ならログイン名）：</translation>
    </message>
    <message>
        <source>{reason}. Undo that edit, or save the text without its formatting.</source>
        <translation>{reason}。その編集を元に戻すか、書式なしのテキストとして保存してください。</translation>
    </message>
    <message>
        <source>Save as &amp;Text…</source>
        <translation>テキストとして保存(&amp;T)…</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>{name} への変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>変更を破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Read {name} again and lose your unsaved changes?</source>
        <translation>保存していない変更を破棄して、{name} を読み込み直しますか？</translation>
    </message>
    <message>
        <source>Another program has changed {name}. Overwriting it loses those changes.</source>
        <translation>{name} はほかのプログラムで変更されています。上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>{reason}. Save the file as UTF-8 instead?</source>
        <translation>{reason}。UTF-8 で保存しますか？</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>UTF-8 で保存(&amp;U)</translation>
    </message>
    <message>
        <source>Text, Markdown and Word</source>
        <translation>テキスト、Markdown、Word</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Add My Own Alternative</source>
        <translation>自分の候補を登録</translation>
    </message>
    <message>
        <source>Ban This Word</source>
        <translation>禁止語に登録</translation>
    </message>
    <message>
        <source>Freeze This Term</source>
        <translation>固定語に登録</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Word or phrase</source>
        <translation>語句</translation>
    </message>
    <message>
        <source>Your alternative</source>
        <translation>言い換え</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Note (optional)</source>
        <translation>メモ（任意）</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Your own alternatives are offered first. Give dictionary forms: they are inflected.</source>
        <translation>自分の候補は最初に表示されます。辞書形で入力すると、文に合わせて活用します。</translation>
    </message>
    <message>
        <source>A banned word is never suggested, in any inflection, and the review points it out.</source>
        <translation>禁止語はどの活用形でも提案されず、校閲で指摘されます。</translation>
    </message>
    <message>
        <source>A frozen term is never marked or changed.</source>
        <translation>固定語には下線を引かず、言い換えもしません。</translation>
    </message>
    <message>
        <source>“{alternative}” will be offered for “{phrase}”.</source>
        <translation>「{phrase}」の候補に「{alternative}」を登録しました。</translation>
    </message>
    <message>
        <source>“{phrase}” is banned.</source>
        <translation>「{phrase}」を禁止語に登録しました。</translation>
    </message>
    <message>
        <source>“{phrase}” is frozen.</source>
        <translation>「{phrase}」を固定語に登録しました。</translation>
    </message>
</context>
<context>
    <name>ErrandBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
</context>
<context>
    <name>FencedPage</name>
    <message>
        <source>A Word file cannot take this edit: {reason}.</source>
        <translation>Word ファイルではこの編集はできません。{reason}。</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>This text was recovered after the editor stopped. It has not been saved.</source>
        <translation>前回の終了時に残っていた文章を復元しました。まだ保存されていません。</translation>
    </message>
    <message>
        <source>{name} is no longer on disk.</source>
        <translation>{name} がディスク上に見つかりません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>{name} がほかのプログラムで変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Saved with tracked changes as {path}. The file that you opened is unchanged.</source>
        <translation>変更履歴を付けて {path} に保存しました。元のファイルはそのままです。</translation>
    </message>
    <message>
        <source>Saved as {path}. The file that you opened is unchanged.</source>
        <translation>{path} に保存しました。元のファイルはそのままです。</translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: {reason}</source>
        <translation>異常終了すると、未保存の文章を復元できません。{reason}</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大小を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>{count:,} replaced</source>
        <translation>{count:,} 件を置換</translation>
    </message>
    <message>
        <source>{count:,} of {found:,} replaced</source>
        <translation>{found:,} 件中 {count:,} 件を置換</translation>
    </message>
    <message>
        <source>{number:,} of {count:,}</source>
        <translation>{number:,} / {count:,} 件</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language will change when you next start Paraphraser.</source>
        <translation>表示言語は、次に Paraphraser を起動したときに切り替わります。</translation>
    </message>
</context>
<context>
    <name>LookupWindow</name>
    <message>
        <source>Quick look-up</source>
        <translation>クイック検索</translation>
    </message>
    <message>
        <source>A phrase or a sentence</source>
        <translation>語句または文</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>言い換え候補</translation>
    </message>
    <message>
        <source>Type or paste Japanese or English
to see other ways to say it.</source>
        <translation>日本語か英語を入力するか貼り付けると、
別の言い方を表示します。</translation>
    </message>
    <message>
        <source>This window takes up to {count} characters. Use the editor for a longer text.</source>
        <translation>ここで調べられるのは {count} 文字までです。長い文章にはエディターを使ってください。</translation>
    </message>
    <message>
        <source>No alternatives.</source>
        <translation>候補がありません。</translation>
    </message>
    <message>
        <source>↑↓ choose · Enter copies · Esc closes</source>
        <translation>↑↓ 選択 · Enter コピー · Esc 閉じる</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Phrases</source>
        <translation>言い換え(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Word · tracked changes</source>
        <translation>Word · 変更履歴あり</translation>
    </message>
    <message>
        <source>Word · plain edits</source>
        <translation>Word · 変更履歴なし</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規作成(&amp;N)</translation>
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
        <source>Reopen with &amp;Encoding</source>
        <translation>文字コードを指定して開き直す(&amp;E)</translation>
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
        <source>Save A&amp;ll</source>
        <translation>すべて保存(&amp;L)</translation>
    </message>
    <message>
        <source>As &amp;Tracked Changes</source>
        <translation>変更履歴として記録(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Plainly</source>
        <translation>本文に直接反映(&amp;P)</translation>
    </message>
    <message>
        <source>Save Edits to &amp;Word Files</source>
        <translation>Word ファイルの保存方法(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Name on Changes…</source>
        <translation>変更履歴の名前(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>履歴を消去(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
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
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Show &amp;Alternatives</source>
        <translation>候補を表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Phrase</source>
        <translation>次の表現へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Phrase</source>
        <translation>前の表現へ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Review the Text</source>
        <translation>文章を校閲(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>このままにする(&amp;K)</translation>
    </message>
    <message>
        <source>Never &amp;Suggest This</source>
        <translation>この候補を今後出さない(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>根拠(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;No Marks</source>
        <translation>下線なし(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Worth Changing</source>
        <translation>直したい箇所のみ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Every Phrase</source>
        <translation>すべての表現(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>下線を引く範囲(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Any Tone</source>
        <translation>文体の指定なし(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Plain</source>
        <translation>平易(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Formal</source>
        <translation>硬め(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Concise</source>
        <translation>簡潔(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Literary</source>
        <translation>文学的(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Honorific (尊敬語)</source>
        <translation>尊敬語(&amp;H)</translation>
    </message>
    <message>
        <source>H&amp;umble (謙譲語)</source>
        <translation>謙譲語(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Tone</source>
        <translation>文体(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>アウトライン(&amp;O)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>サイドパネル(&amp;P)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全画面表示(&amp;U)</translation>
    </message>
    <message>
        <source>Go to &amp;Heading</source>
        <translation>見出しへ移動(&amp;H)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Part of the Window</source>
        <translation>次の領域へ移動(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>前のタブ(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger Type</source>
        <translation>文字を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Type</source>
        <translation>文字を小さく(&amp;S)</translation>
    </message>
    <message>
        <source>Usual Si&amp;ze</source>
        <translation>標準の大きさ(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Serif</source>
        <translation>明朝体(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ans Serif</source>
        <translation>ゴシック体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fixed Width</source>
        <translation>等幅(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>フォント(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>その他(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Narrow</source>
        <translation>短い(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>標準(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Wide</source>
        <translation>長い(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Fill the Window</source>
        <translation>ウィンドウの幅に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Line L&amp;ength</source>
        <translation>行の長さ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tight</source>
        <translation>狭い(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Comfortable</source>
        <translation>標準(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Loose</source>
        <translation>広い(&amp;L)</translation>
    </message>
    <message>
        <source>Line Spac&amp;ing</source>
        <translation>行間(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Lan&amp;guage (言語)</source>
        <translation>言語 / Language(&amp;G)</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>OfferList</name>
    <message>
        <source>More</source>
        <translation>ほかの候補</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>このままにする</translation>
    </message>
    <message>
        <source>Less likely</source>
        <translation>可能性の低い候補</translation>
    </message>
    <message>
        <source>&amp;Never Suggest This</source>
        <translation>この候補を今後出さない(&amp;N)</translation>
    </message>
</context>
<context>
    <name>OfferRow</name>
    <message>
        <source>overall</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>pairwise</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>No further evidence.</source>
        <translation>ほかに根拠はありません。</translation>
    </message>
</context>
<context>
    <name>OutlineView</name>
    <message>
        <source>The headings of a Markdown file appear here: lines that start with #.</source>
        <translation>Markdown ファイルの見出し（# で始まる行）がここに並びます。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Put the caret in an underlined phrase.

F8 goes to the next phrase.
Alt+Enter opens the list for any word.
Press it again for a noun inside a phrase.
A digit accepts, and 0 keeps your wording.</source>
        <translation>下線のある表現にカーソルを置いてください。

F8 で次の表現へ移動します。
Alt+Enter で、どの語でも候補を開けます。
もう一度押すと、表現の中の名詞に切り替わります。
数字キーで確定、0 で元の表現のままにします。</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>言い換え候補</translation>
    </message>
</context>
<context>
    <name>Popup</name>
    <message>
        <source>1–9 accept · ↑↓ preview · 0 keep mine · Shift+Del never suggest</source>
        <translation>1–9 確定 · ↑↓ プレビュー · 0 このまま · Shift+Del 今後出さない</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>言い換え候補</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Search</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import CSV…</source>
        <translation>CSV を取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV に書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>E&amp;xport Everything…</source>
        <translation>すべて書き出す(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>初期化(&amp;R)…</translation>
    </message>
    <message>
        <source>Your Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Your choices among alternatives. Each counts only for the sense in which you made it.</source>
        <translation>これまでに選んだ候補です。それぞれ、選んだときと同じ意味の場合にだけ反映されます。</translation>
    </message>
    <message>
        <source>Rewordings learned from two versions of a text.</source>
        <translation>修正前後の原稿から学習した言い換えです。</translation>
    </message>
    <message>
        <source>The files that were learned from. Deleting one undoes all that it taught.</source>
        <translation>学習に使ったファイルです。一覧から削除すると、そこから学習した内容も取り消されます。</translation>
    </message>
    <message>
        <source>Own alternatives</source>
        <translation>自分の候補</translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation>禁止語</translation>
    </message>
    <message>
        <source>Frozen terms</source>
        <translation>固定語</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>選択の履歴</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>学習元</translation>
    </message>
    <message>
        <source>Forget all that the selected sources taught?</source>
        <translation>選択した学習元から学習した内容を、すべて取り消しますか？</translation>
    </message>
    <message>
        <source>Delete these {count:,} items?</source>
        <translation>選択した {count:,} 件を削除しますか？</translation>
    </message>
    <message>
        <source>Deleted: {count:,}</source>
        <translation>{count:,} 件を削除しました。</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>変更しました。</translation>
    </message>
    <message>
        <source>Delete all your votes, word lists, rules and sources? This cannot be undone.</source>
        <translation>選択の履歴、語句リスト、ルール、学習元をすべて削除しますか？この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>&amp;Delete Everything</source>
        <translation>すべて削除(&amp;D)</translation>
    </message>
    <message>
        <source>The profile is empty.</source>
        <translation>プロファイルを初期化しました。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Added: {count:,}</source>
        <translation>{count:,} 件を追加しました。</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>語句リスト</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>{path} に書き出しました。</translation>
    </message>
    <message>
        <source>What was learned</source>
        <translation>学習した内容</translation>
    </message>
    <message>
        <source>F2 or a double click edits a cell.</source>
        <translation>F2 かダブルクリックで編集できます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ProfileTable</name>
    <message>
        <source>Accepted</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Kept mine</source>
        <translation>元のまま</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>今後出さない</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>語句</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>言い換え</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>学習元</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Taught</source>
        <translation>学習した内容</translation>
    </message>
    <message>
        <source>Rules: {count:,}</source>
        <translation>ルール {count:,} 件</translation>
    </message>
    <message>
        <source>Collocations: {count:,}</source>
        <translation>語の組み合わせ {count:,} 件</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
</context>
<context>
    <name>RemarkList</name>
    <message>
        <source>Remarks</source>
        <translation>指摘</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Include quoted speech</source>
        <translation>会話文や引用も対象にする</translation>
    </message>
    <message>
        <source>Commonest predicates</source>
        <translation>よく使っている述語</translation>
    </message>
    <message>
        <source>{count:,} remark</source>
        <translation>指摘 {count:,} 件</translation>
    </message>
    <message>
        <source>{count:,} remarks</source>
        <translation>指摘 {count:,} 件</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>校閲</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>もう一度校閲</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>F7 reviews the whole text for wordy, repeated, inconsistent and banned wording.</source>
        <translation>F7 で文章全体を校閲し、冗長な表現、繰り返し、不統一、禁止語を探します。</translation>
    </message>
    <message>
        <source>No remarks are left.</source>
        <translation>残っている指摘はありません。</translation>
    </message>
    <message>
        <source>Nothing here needs changing.</source>
        <translation>直すところは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Reading the text. You can go on writing.</source>
        <translation>文章を読んでいます。そのまま書き続けられます。</translation>
    </message>
    <message>
        <source>The review failed: {reason}</source>
        <translation>校閲できませんでした。{reason}</translation>
    </message>
    <message>
        <source>Stopped before the end. F7 starts again.</source>
        <translation>途中で中止しました。F7 でやり直せます。</translation>
    </message>
    <message>
        <source>Out of date: there have been changes. F7 reviews again.</source>
        <translation>校閲のあとに変更がありました。F7 で更新できます。</translation>
    </message>
    <message>
        <source>↑ ↓ go to a remark. A digit accepts, and 0 keeps your wording. Enter returns to the text.</source>
        <translation>↑ ↓ で指摘を選び、数字キーで確定、0 で元の表現のままにします。Enter で本文に戻ります。</translation>
    </message>
    <message>
        <source>The tick marks the usual rate</source>
        <translation>縦線は一般的な頻度</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>修正前</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>修正後</translation>
    </message>
    <message>
        <source>{first:,} to {last:,} of {count:,}</source>
        <translation>{count:,} 件中 {first:,}〜{last:,} 件</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Encoding and line ends</source>
        <translation>文字コードと改行コード</translation>
    </message>
    <message>
        <source>What is underlined</source>
        <translation>下線を引く範囲</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>文体</translation>
    </message>
    <message>
        <source>{selected:,} of {whole}</source>
        <translation>{selected:,} / {whole}</translation>
    </message>
    <message>
        <source>{} word</source>
        <translation>{} 語</translation>
    </message>
    <message>
        <source>{} words</source>
        <translation>{} 語</translation>
    </message>
    <message>
        <source>{} character</source>
        <translation>{} 文字</translation>
    </message>
    <message>
        <source>{} characters</source>
        <translation>{} 文字</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>There are no changes to save.</source>
        <translation>保存する変更はありません。</translation>
    </message>
    <message>
        <source>Saving. You can go on writing.</source>
        <translation>保存しています。そのまま書き続けられます。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>No suggestions: {reason}</source>
        <translation>候補を表示できません。{reason}</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Open documents</source>
        <translation>開いている文書</translation>
    </message>
    <message>
        <source>sample.txt</source>
        <translation>sample.ja.txt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>{name}, not saved</source>
        <translation>{name}、未保存</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学習(&amp;L)</translation>
    </message>
    <message>
        <source>Add My &amp;Own Alternative…</source>
        <translation>自分の候補を登録(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Ban This Word…</source>
        <translation>禁止語に登録(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Freeze This Term…</source>
        <translation>固定語に登録(&amp;F)…</translation>
    </message>
    <message>
        <source>Learn from Two &amp;Versions…</source>
        <translation>修正前後の原稿から学習(&amp;V)…</translation>
    </message>
    <message>
        <source>Learn from My &amp;Texts…</source>
        <translation>自分の文章から学習(&amp;T)…</translation>
    </message>
    <message>
        <source>Your &amp;Profile…</source>
        <translation>プロファイル(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>TextsDialog</name>
    <message>
        <source>Files counted</source>
        <translation>学習したファイル</translation>
    </message>
    <message>
        <source>&amp;Choose Files…</source>
        <translation>ファイルを選択(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>中止(&amp;S)</translation>
    </message>
    <message>
        <source>Learn from My Texts</source>
        <translation>自分の文章から学習</translation>
    </message>
    <message>
        <source>The editor counts which nouns you use with which predicates, so that the usual wordings of your field rank higher. It stores no sentence.</source>
        <translation>どの名詞をどの述語と使っているかを数え、あなたの分野でよく使う言い方を上位に表示します。文そのものは保存しません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Done. You can undo each file in Your Profile.</source>
        <translation>学習しました。「プロファイル」でファイルごとに取り消せます。</translation>
    </message>
    <message>
        <source>Counting. You can go on writing.</source>
        <translation>学習しています。そのまま書き続けられます。</translation>
    </message>
    <message>
        <source>Stopped. The files listed have been learned.</source>
        <translation>中止しました。一覧にあるファイルは学習済みです。</translation>
    </message>
    <message>
        <source>{name}: {count:,} collocations</source>
        <translation>{name}：語の組み合わせ {count:,} 件</translation>
    </message>
    <message>
        <source>{name}: already learned</source>
        <translation>{name}：学習済み</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Stay in the &amp;tray</source>
        <translation>トレイに常駐(&amp;T)</translation>
    </message>
    <message>
        <source>Quick look-up</source>
        <translation>クイック検索</translation>
    </message>
    <message>
        <source>Look up the clipboard</source>
        <translation>クリップボードの内容を調べる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>UsageChart</name>
    <message>
        <source>Commonest predicates</source>
        <translation>よく使っている述語</translation>
    </message>
    <message>
        <source>Enter goes to the next use.</source>
        <translation>Enter で次の使用箇所へ移動します。</translation>
    </message>
    <message>
        <source>{word}: {count:,} uses, where {expected:,.1f} would be usual</source>
        <translation>{word}：{count:,} 回（一般的には {expected:,.1f} 回）</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Draft</source>
        <translation>修正前</translation>
    </message>
    <message>
        <source>The earlier version, or a Word file with tracked changes</source>
        <translation>修正前の原稿、または変更履歴付きの Word ファイル</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>修正後</translation>
    </message>
    <message>
        <source>The later version; leave it empty for tracked changes</source>
        <translation>修正後の原稿（変更履歴を使う場合は空欄）</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Aligned sentences</source>
        <translation>文の対応</translation>
    </message>
    <message>
        <source>&amp;Only those that changed</source>
        <translation>変更のあった文だけ表示(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Store one pair of sentences with each kept rule</source>
        <translation>ルールごとに用例を 1 組保存する(&amp;S)</translation>
    </message>
    <message>
        <source>Learn from Two Versions</source>
        <translation>修正前後の原稿から学習</translation>
    </message>
    <message>
        <source>Stopped. Nothing was learned.</source>
        <translation>中止しました。何も学習していません。</translation>
    </message>
    <message>
        <source>Comparing. You can go on writing.</source>
        <translation>比較しています。そのまま書き続けられます。</translation>
    </message>
    <message>
        <source>Choose two files, or one Word file with tracked changes.</source>
        <translation>ファイルを二つ、または変更履歴付きの Word ファイルを一つ選んでください。</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>中止(&amp;P)</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>比較(&amp;P)</translation>
    </message>
    <message>
        <source>Space keeps or drops a rule. Drop any that changes the meaning.</source>
        <translation>スペースキーで選択を切り替えます。意味が変わるルールは外してください。</translation>
    </message>
    <message>
        <source>No predicate was reworded, so there are no rules.</source>
        <translation>述語の言い換えがなかったため、ルールはありません。</translation>
    </message>
    <message>
        <source>&amp;Rules ({count:,})</source>
        <translation>ルール {count:,} 件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Aligned sentences ({count:,})</source>
        <translation>文の対応 {count:,} 件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keep {count:,} Rule</source>
        <translation>{count:,} 件のルールを登録(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Keep {count:,} Rules</source>
        <translation>{count:,} 件のルールを登録(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Keep Rules</source>
        <translation>ルールを登録(&amp;K)</translation>
    </message>
    <message>
        <source>Rules learned: {count:,}. Your suggestions now use them.</source>
        <translation>{count:,} 件のルールを学習しました。これからの候補に反映されます。</translation>
    </message>
    <message>
        <source>These versions were already learned. To choose again, delete them in Your Profile.</source>
        <translation>この原稿は学習済みです。選び直すには、「プロファイル」の学習元から削除してください。</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>修正前(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edited</source>
        <translation>修正後(&amp;E)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose the file: {role}</source>
        <translation>ファイルを選択：{role}</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Drop all</source>
        <translation>すべて解除</translation>
    </message>
    <message>
        <source>Rules to keep</source>
        <translation>登録するルール</translation>
    </message>
    <message>
        <source>See how a draft was edited, by you or by your editor, and have the same rewordings suggested elsewhere.
Nothing is learned until you choose which rules to keep.</source>
        <translation>自分や編集者が原稿をどう直したかを調べ、同じ言い換えをほかの文章でも提案します。
登録するルールを選ぶまでは、何も学習しません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Votes</name>
    <message>
        <source>Your choice was not remembered: {reason}</source>
        <translation>選択を記録できませんでした。{reason}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Alternatives</source>
        <translation>言い換え候補</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>校閲</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Banned words</source>
        <translation>禁止語</translation>
    </message>
    <message>
        <source>Mixed 常体 and 敬体</source>
        <translation>常体と敬体の混在</translation>
    </message>
    <message>
        <source>Spelled two ways</source>
        <translation>表記の揺れ</translation>
    </message>
    <message>
        <source>Wordy phrases</source>
        <translation>冗長な表現</translation>
    </message>
    <message>
        <source>Noun stacks</source>
        <translation>名詞の連続</translation>
    </message>
    <message>
        <source>Repeated predicates</source>
        <translation>述語の繰り返し</translation>
    </message>
    <message>
        <source>Repeated endings</source>
        <translation>文末の繰り返し</translation>
    </message>
    <message>
        <source>Overused predicates</source>
        <translation>使いすぎの述語</translation>
    </message>
    <message>
        <source>“{word}” is on your list of banned words.</source>
        <translation>「{word}」は禁止語に登録されています。</translation>
    </message>
    <message>
        <source>This sentence is in {style}, but {majority} of {total} are in {usual}.</source>
        <translation>この文は{style}ですが、{total} 文のうち {majority} 文は{usual}です。</translation>
    </message>
    <message>
        <source>“{word}” is also spelled “{usual}” in this text ({count} against {majority}).</source>
        <translation>「{word}」（{count} 回）と「{usual}」（{majority} 回）で表記が揺れています。</translation>
    </message>
    <message>
        <source>“{phrase}” can be said in fewer words.</source>
        <translation>「{phrase}」はもっと短く言えます。</translation>
    </message>
    <message>
        <source>{count} nouns in a row are hard to read.</source>
        <translation>名詞が {count} 個続いていて、読みにくくなっています。</translation>
    </message>
    <message>
        <source>“{word}” is used {count} times close together.</source>
        <translation>「{word}」が近くで {count} 回使われています。</translation>
    </message>
    <message>
        <source>{count} sentences in a row end in “{ending}”.</source>
        <translation>「{ending}」で終わる文が {count} 文続いています。</translation>
    </message>
    <message>
        <source>“{word}” is used {count} times, {ratio} times the usual rate.</source>
        <translation>「{word}」が {count} 回使われています。一般的な頻度の {ratio} 倍です。</translation>
    </message>
</context>
<context>
    <name>noun</name>
    <message>
        <source>a person</source>
        <translation>〈人〉</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>〈組織〉</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>〈場所〉</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>〈時〉</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>〈数〉</translation>
    </message>
</context>
<context>
    <name>pair</name>
    <message>
        <source>{noun} ({slot}) + {word}</source>
        <translation>{noun}（{slot}）＋ {word}</translation>
    </message>
    <message>
        <source>{noun} + {word}</source>
        <translation>{noun} ＋ {word}</translation>
    </message>
</context>
<context>
    <name>reason</name>
    <message>
        <source>cannot save to the profile {path}: {reason}</source>
        <translation>プロファイル {path} に保存できません：{reason}</translation>
    </message>
    <message>
        <source>cannot read the profile {path}: {reason}</source>
        <translation>プロファイル {path} を読み込めません：{reason}</translation>
    </message>
    <message>
        <source>cannot save {path}: {reason}</source>
        <translation>{path} を保存できません：{reason}</translation>
    </message>
    <message>
        <source>cannot read {path}: {reason}</source>
        <translation>{path} を読み込めません：{reason}</translation>
    </message>
    <message>
        <source>cannot create {path}: {reason}</source>
        <translation>{path} を作成できません：{reason}</translation>
    </message>
    <message>
        <source>cannot write in {path}</source>
        <translation>{path} に書き込めません</translation>
    </message>
    <message>
        <source>cannot write to {path}</source>
        <translation>{path} に書き込めません</translation>
    </message>
    <message>
        <source>cannot start a process: {reason}</source>
        <translation>プロセスを起動できません：{reason}</translation>
    </message>
    <message>
        <source>it is read-only or not an ordinary file</source>
        <translation>読み取り専用か、通常のファイルではありません</translation>
    </message>
    <message>
        <source>another program has just changed it</source>
        <translation>保存の途中で別のプログラムが変更しました</translation>
    </message>
    <message>
        <source>{encoding} has no character {character}</source>
        <translation>{encoding} では文字 {character} を表せません</translation>
    </message>
    <message>
        <source>{path} is a folder, not a text file</source>
        <translation>{path} はフォルダーです。テキストファイルではありません</translation>
    </message>
    <message>
        <source>{path} is not valid {encoding} (at byte {position})</source>
        <translation>{path} は {encoding} として正しくありません（{position} バイト目）</translation>
    </message>
    <message>
        <source>{path} is not a text file in UTF-8, UTF-16, Shift_JIS, EUC-JP, ISO-2022-JP or Windows-1252</source>
        <translation>{path} は、UTF-8、UTF-16、Shift_JIS、EUC-JP、ISO-2022-JP、Windows-1252 のいずれのテキストファイルでもありません</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {limit} MB</source>
        <translation>{path} は上限の {limit} MB を超えています</translation>
    </message>
    <message>
        <source>only a Word file can be saved under a Word file&apos;s name</source>
        <translation>Word の拡張子で保存できるのは、Word ファイルとして開いた文書だけです</translation>
    </message>
    <message>
        <source>the name of this Word file must end in {suffix}</source>
        <translation>この Word ファイルの拡張子は {suffix} にしてください</translation>
    </message>
    <message>
        <source>the author&apos;s name has a character that a Word file cannot hold</source>
        <translation>変更履歴の名前に、Word ファイルで使えない文字があります</translation>
    </message>
    <message>
        <source>the edit in paragraph {number} cannot be saved in a Word file: {reason}</source>
        <translation>第 {number} 段落の編集は Word ファイルに保存できません：{reason}</translation>
    </message>
    <message>
        <source>it crosses the edge of a table cell, section, content control, text box or note</source>
        <translation>表のセル、セクション、コンテンツコントロール、テキストボックス、注のいずれかの境界をまたいでいます</translation>
    </message>
    <message>
        <source>it changes the result of a field, which Word computes</source>
        <translation>Word が計算するフィールドの結果は変更できません</translation>
    </message>
    <message>
        <source>it would part a word from its ruby</source>
        <translation>語とルビが離れてしまいます</translation>
    </message>
    <message>
        <source>it passes through an image, shape, equation or symbol</source>
        <translation>画像、図形、数式、記号のいずれかを含んでいます</translation>
    </message>
    <message>
        <source>it passes through the anchor of a note</source>
        <translation>注の参照記号を含んでいます</translation>
    </message>
    <message>
        <source>it passes through a page or column break</source>
        <translation>改ページか段区切りを含んでいます</translation>
    </message>
    <message>
        <source>it changes a content control that is locked or filled in by Word</source>
        <translation>ロックされたコンテンツコントロールや、Word が入力するものは変更できません</translation>
    </message>
    <message>
        <source>it splits a content control, or a paragraph after its text box or the first note; add a paragraph at the start of the next one</source>
        <translation>コンテンツコントロールの中や、テキストボックスまたは最初の注の後ろでは段落を分けられません。次の段落の先頭で改行してください</translation>
    </message>
    <message>
        <source>LibreOffice cannot track the joining of a paragraph that has a text box or the first note</source>
        <translation>テキストボックスや最初の注がある段落の結合は、LibreOffice で変更履歴を扱えません</translation>
    </message>
    <message>
        <source>the file holds this text in several versions, for different programs</source>
        <translation>この部分は、アプリごとに別々の形でファイルに入っています</translation>
    </message>
    <message>
        <source>an image, equation or symbol can be neither copied nor moved here</source>
        <translation>画像、数式、記号は、ここではコピーも移動もできません</translation>
    </message>
    <message>
        <source>a Word file cannot hold the character U+{code} as text</source>
        <translation>文字 U+{code} は Word ファイルの本文に使えません</translation>
    </message>
    <message>
        <source>{path} is encrypted: remove its password in Word, and open that copy</source>
        <translation>{path} は暗号化されています。Word でパスワードを解除したコピーを開いてください</translation>
    </message>
    <message>
        <source>{path} is in the old .doc format: save it from Word as .docx</source>
        <translation>{path} は古い .doc 形式です。Word で .docx として保存し直してください</translation>
    </message>
    <message>
        <source>{path} is not a Word (.docx) file</source>
        <translation>{path} は Word（.docx）ファイルではありません</translation>
    </message>
    <message>
        <source>{path} is not a Word (.docx) file: Word does not compress in this way</source>
        <translation>{path} は Word（.docx）ファイルではありません（圧縮方式が異なります）</translation>
    </message>
    <message>
        <source>{path} is truncated or damaged</source>
        <translation>{path} は途中で切れているか、壊れています</translation>
    </message>
    <message>
        <source>{path} is damaged: two of its parts have the same name</source>
        <translation>{path} は壊れています（同じ名前のパーツが二つあります）</translation>
    </message>
    <message>
        <source>{path} is damaged: {part} is not sound XML, or is nested too deeply</source>
        <translation>{path} は壊れています（{part} の XML が正しくないか、入れ子が深すぎます）</translation>
    </message>
    <message>
        <source>{path} is damaged: {part} has a DTD, which Word files may not</source>
        <translation>{path} は壊れています（{part} に、Word ファイルでは使えない DTD があります）</translation>
    </message>
    <message>
        <source>{path} has a part beyond the limit of {limit} MB or {count} tags of XML</source>
        <translation>{path} に、上限（{limit} MB、XML タグ {count} 個）を超えるパーツがあります</translation>
    </message>
    <message>
        <source>{path} has more than the limit of {limit} parts</source>
        <translation>{path} のパーツ数が上限の {limit} を超えています</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {limit} MB</source>
        <translation>{path} は、展開すると上限の {limit} MB を超えます</translation>
    </message>
    <message>
        <source>{path} has no paragraphs</source>
        <translation>{path} には段落がありません</translation>
    </message>
    <message>
        <source>{path} has no tracked changes to its text: give the earlier and the later version as two files</source>
        <translation>{path} の本文には変更履歴がありません。修正前と修正後の二つのファイルを指定してください</translation>
    </message>
    <message>
        <source>{path} was not saved: read back, it did not give the same text. Save a copy as plain text</source>
        <translation>読み戻した内容が一致しないため、{path} は保存しませんでした。テキストファイルとして保存してください</translation>
    </message>
    <message>
        <source>{path} is a workbook; save it as CSV</source>
        <translation>{path} は Excel のブックです。CSV として保存してください</translation>
    </message>
    <message>
        <source>{path} has more than the limit of {limit} rows</source>
        <translation>{path} の行数が上限の {limit} を超えています</translation>
    </message>
    <message>
        <source>{path} has no header; begin it with {header}, or say what kind it lists</source>
        <translation>{path} に見出し行がありません。先頭に {header} と書くか、取り込み先のリストを選んでください</translation>
    </message>
    <message>
        <source>{path}:{line}: {reason}</source>
        <translation>{path} の {line} 行目：{reason}</translation>
    </message>
    <message>
        <source>two columns have the same meaning</source>
        <translation>同じ意味の列が二つあります</translation>
    </message>
    <message>
        <source>a quotation mark is unmatched, or a cell is too long ({detail})</source>
        <translation>引用符が閉じていないか、セルが長すぎます（{detail}）</translation>
    </message>
    <message>
        <source>{count} cells for {columns} columns; quote a cell that holds the separator</source>
        <translation>{columns} 列の表にセルが {count} 個あります。区切り文字を含むセルは引用符で囲んでください</translation>
    </message>
    <message>
        <source>{phrase} has no alternative; say whether it is banned or frozen</source>
        <translation>{phrase} に言い換えがありません。禁止語か固定語かを指定してください</translation>
    </message>
    <message>
        <source>the kind must be one of {kinds}, not {kind}</source>
        <translation>種類 {kind} は使えません。{kinds} のいずれかにしてください</translation>
    </message>
    <message>
        <source>the phrase cannot be empty</source>
        <translation>語句を入力してください</translation>
    </message>
    <message>
        <source>{phrase} needs an alternative that differs from it</source>
        <translation>{phrase} とは異なる言い換えを入力してください</translation>
    </message>
    <message>
        <source>the {kind} phrase {phrase} takes no alternative; add that on its own</source>
        <translation>種類が {kind} の語句 {phrase} には言い換えを付けられません。別に登録してください</translation>
    </message>
    <message>
        <source>a phrase can have at most {limit} characters, and a note {note_limit}</source>
        <translation>語句は {limit} 文字まで、メモは {note_limit} 文字までです</translation>
    </message>
    <message>
        <source>the entry for {phrase} holds a control character or an invalid one</source>
        <translation>{phrase} の項目に、制御文字か不正な文字があります</translation>
    </message>
    <message>
        <source>a vote is for a phrase of at most {limit} characters</source>
        <translation>選択を記録できるのは {limit} 文字までの語句です</translation>
    </message>
    <message>
        <source>this suggestion belongs to no sense; ban its word, or freeze your own</source>
        <translation>この候補は特定の意味に属していません。候補の語を禁止語にするか、元の語を固定語にしてください</translation>
    </message>
    <message>
        <source>{path} is the profile itself</source>
        <translation>{path} はプロファイル本体です</translation>
    </message>
    <message>
        <source>the profile was damaged, so a new one is started; the old one is kept as {path}</source>
        <translation>プロファイルが壊れていたため、新しく作りました。元のファイルは {path} に残してあります</translation>
    </message>
    <message>
        <source>the profile {path} has format {found}, and this version reads up to format {limit}; upgrade Paraphraser to use it</source>
        <translation>プロファイル {path} は形式 {found} ですが、このバージョンで読めるのは形式 {limit} までです。Paraphraser を更新してください</translation>
    </message>
    <message>
        <source>another program has it locked</source>
        <translation>ほかのプログラムがロックしています</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>ディスクに空きがないか、故障しています</translation>
    </message>
    <message>
        <source>it or its folder is read-only</source>
        <translation>ファイルかフォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>it or its folder is read-only or cannot be opened</source>
        <translation>ファイルかフォルダーが読み取り専用か、開けません</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>ファイルが壊れています</translation>
    </message>
    <message>
        <source>{path} has no prose to learn from</source>
        <translation>{path} には学習できる文章がありません</translation>
    </message>
    <message>
        <source>the profile was reset while learning; learn again</source>
        <translation>学習中にプロファイルが初期化されました。もう一度学習してください</translation>
    </message>
    <message>
        <source>these do not look like two versions of one text: too few of their sentences match</source>
        <translation>対応する文が少なすぎます。同じ文章の修正前と修正後ではないようです</translation>
    </message>
    <message>
        <source>a version can have at most {limit} characters and {count} sentences; compare it in parts</source>
        <translation>比較できる原稿は {limit} 文字、{count} 文までです。分割して比較してください</translation>
    </message>
    <message>
        <source>the {version} has no prose, so there are not two versions to compare</source>
        <translation>{version}に文章がないため、比較できません</translation>
    </message>
    <message>
        <source>the language pack lacks {path}; install it again</source>
        <translation>言語パックに {path} がありません。インストールし直してください</translation>
    </message>
    <message>
        <source>the pack file {path} is damaged ({detail})</source>
        <translation>言語パックのファイル {path} が壊れています（{detail}）</translation>
    </message>
    <message>
        <source>analysis stopped unexpectedly on this passage</source>
        <translation>この箇所の解析が途中で止まりました</translation>
    </message>
    <message>
        <source>analysis failed: {detail}</source>
        <translation>解析に失敗しました：{detail}</translation>
    </message>
    <message>
        <source>the work stopped unexpectedly</source>
        <translation>処理が途中で止まりました</translation>
    </message>
    <message>
        <source>the look-up window is running, but does not answer</source>
        <translation>クイック検索は起動していますが、応答しません</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスクの割り当て容量を超えています</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>Access is denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>この操作は許可されていません</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のディスクです</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>ファイルかフォルダーが見つかりません</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>パスの途中がフォルダーではありません</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>ディスクの読み書きに失敗しました</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>{scores}, {scores2}</source>
        <translation>{scores}、{scores2}</translation>
    </message>
    <message>
        <source>grammaticality {figure}</source>
        <translation>文法性 {figure}</translation>
    </message>
    <message>
        <source>similarity {figure}</source>
        <translation>類似度 {figure}</translation>
    </message>
    <message>
        <source>skew {figure}</source>
        <translation>分布の近さ {figure}</translation>
    </message>
    <message>
        <source>sim {figure}</source>
        <translation>文脈の重なり {figure}</translation>
    </message>
    <message>
        <source>paraphrase {figure}</source>
        <translation>言い換えらしさ {figure}</translation>
    </message>
    <message>
        <source>bayes {figure}</source>
        <translation>ベイズ {figure}</translation>
    </message>
</context>
<context>
    <name>slot</name>
    <message>
        <source>{slot} of {predicate}</source>
        <translation>「{predicate}」の「{slot}」</translation>
    </message>
    <message>
        <source>subj</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>obj</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>iobj</source>
        <translation>間接目的語</translation>
    </message>
</context>
<context>
    <name>tag</name>
    <message>
        <source>formal</source>
        <translation>硬め</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>平易</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>くだけた</translation>
    </message>
    <message>
        <source>literary</source>
        <translation>文学的</translation>
    </message>
    <message>
        <source>honorific</source>
        <translation>尊敬語</translation>
    </message>
    <message>
        <source>humble</source>
        <translation>謙譲語</translation>
    </message>
    <message>
        <source>concise</source>
        <translation>簡潔</translation>
    </message>
</context>
<context>
    <name>times</name>
    <message>
        <source>once</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>{count} times</source>
        <translation>{count} 回</translation>
    </message>
</context>
<context>
    <name>version</name>
    <message>
        <source>draft</source>
        <translation>修正前の原稿</translation>
    </message>
    <message>
        <source>edited version</source>
        <translation>修正後の原稿</translation>
    </message>
</context>
<context>
    <name>voter</name>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>model panel</source>
        <translation>モデルの評価者</translation>
    </message>
</context>
<context>
    <name>votes</name>
    <message>
        <source>{votes}, {votes2}</source>
        <translation>{votes}、{votes2}</translation>
    </message>
    <message>
        <source>{count} from people</source>
        <translation>人から {count} 票</translation>
    </message>
    <message>
        <source>{count} from the model panel</source>
        <translation>モデルの評価者から {count} 票</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Read as “{sense}” ({chance} likely). No data for {missing}; used {via} to choose the sense.</source>
        <translation>「{sense}」の意味と判断しました（確率 {chance}）。「{missing}」のデータがないため、「{via}」を手がかりにしています。</translation>
    </message>
    <message>
        <source>Read as “{sense}” ({chance} likely): {missing} is like {via}.</source>
        <translation>「{sense}」の意味と判断しました（確率 {chance}）。「{missing}」が「{via}」に似ているためです。</translation>
    </message>
    <message>
        <source>Read as “{sense}” ({chance} likely), because of {cue}.</source>
        <translation>「{cue}」から、「{sense}」の意味と判断しました（確率 {chance}）。</translation>
    </message>
    <message>
        <source>Read as “{sense}” ({chance} likely).</source>
        <translation>「{sense}」の意味と判断しました（確率 {chance}）。</translation>
    </message>
    <message>
        <source>Pattern: {sense}.</source>
        <translation>言い換えの型：{sense}。</translation>
    </message>
    <message>
        <source>Your own alternative.</source>
        <translation>自分で登録した候補です。</translation>
    </message>
    <message>
        <source>Learned from {file}.{suffix}.</source>
        <translation>{file}.{suffix} から学習しました。</translation>
    </message>
    <message>
        <source>Learned from {works}.</source>
        <translation>{works}から学習しました。</translation>
    </message>
    <message>
        <source>Two versions of a text also put one for the other, in {works}.</source>
        <translation>同じ言い換えの実例：{works}。</translation>
    </message>
    <message>
        <source>Not in the lexicon: proposed by raters.</source>
        <translation>辞書にはなく、評価者が提案した候補です。</translation>
    </message>
    <message>
        <source>From WordNet, which does not know the sense here.</source>
        <translation>WordNet の候補です。ここでの意味は考慮していません。</translation>
    </message>
    <message>
        <source>In your own texts: {pair}, {times}.</source>
        <translation>自分の文章に {pair} が {times}あります。</translation>
    </message>
    <message>
        <source>Your votes: you chose it {times} in this sense, out of {count}.</source>
        <translation>選択の履歴：この意味では {count} 回中 {times}選んでいます。</translation>
    </message>
    <message>
        <source>Your votes: you passed it over {times} in this sense.</source>
        <translation>選択の履歴：この意味では {times}見送っています。</translation>
    </message>
    <message>
        <source>You kept your own wording {times} in this sense.</source>
        <translation>この意味では、元の表現を {times}残しています。</translation>
    </message>
    <message>
        <source>Votes for it in place of this word: {votes}.</source>
        <translation>この語の言い換えとしての得票：{votes}。</translation>
    </message>
    <message>
        <source>Votes from {voter} for it on {count} of {total} compounds, such as {modifier} + {head}.</source>
        <translation>複合語 {total} 件のうち {count} 件で、{voter}の票を得ています（例：{modifier} ＋ {head}）。</translation>
    </message>
    <message>
        <source>No votes for it in place of this word; tail preference comes from its votes elsewhere.</source>
        <translation>この語の言い換えとしての得票はありません。一致率はほかの語での得票によります。</translation>
    </message>
    <message>
        <source>Ranked lower: a sentence close by already has this word.</source>
        <translation>近くの文に同じ語があるため、順位を下げました。</translation>
    </message>
    <message>
        <source>Corpus models: {scores}.</source>
        <translation>コーパスのモデル：{scores}。</translation>
    </message>
    <message>
        <source>The lexicon has no link for {missing} here; used {via}.</source>
        <translation>辞書に「{missing}」のつなぎ方がないため、「{via}」で代用しました。</translation>
    </message>
    <message>
        <source>The link that similar compounds take.</source>
        <translation>似た複合語に多いつなぎ方です。</translation>
    </message>
    <message>
        <source>The usual link for {head}.</source>
        <translation>「{head}」の一般的なつなぎ方です。</translation>
    </message>
    <message>
        <source>The link for {head} after a noun of the class “{group}”, such as {modifier}.</source>
        <translation>「{modifier}」のような名詞（分類：{group}）に「{head}」が続くときのつなぎ方です。</translation>
    </message>
    <message>
        <source>The link for {head} after {modifier}.</source>
        <translation>「{modifier}」に「{head}」が続くときのつなぎ方です。</translation>
    </message>
    <message>
        <source>{pair}: no data for {missing}; used {via} (similarity {figure}).</source>
        <translation>{pair}：「{missing}」のデータがないため、「{via}」で代用しました（類似度 {figure}）。</translation>
    </message>
    <message>
        <source>{pair}: not seen in the corpus.</source>
        <translation>{pair}：コーパスに用例がありません。</translation>
    </message>
    <message>
        <source>{pair}: not a typical pair.</source>
        <translation>{pair}：あまり使われない組み合わせです。</translation>
    </message>
    <message>
        <source>{pair}: seen about {count} times.</source>
        <translation>{pair}：用例は約 {count} 件。</translation>
    </message>
    <message>
        <source>{pair}: seen once.</source>
        <translation>{pair}：用例は 1 件。</translation>
    </message>
    <message>
        <source>{wording}: seen {count} times.</source>
        <translation>{wording}：用例は {count} 件。</translation>
    </message>
</context>
<context>
    <name>word</name>
    <message>
        <source>this wording</source>
        <translation>この表現</translation>
    </message>
</context>
<context>
    <name>works</name>
    <message>
        <source>{works}, {works2}</source>
        <translation>{works}、{works2}</translation>
    </message>
    <message>
        <source>{works} and {count} other works</source>
        <translation>{works}ほか {count} 作品</translation>
    </message>
    <message>
        <source>{works} and {works2}</source>
        <translation>{works} と {works2}</translation>
    </message>
    <message>
        <source>Tatoeba translations</source>
        <translation>Tatoeba の対訳</translation>
    </message>
    <message>
        <source>the Bible</source>
        <translation>聖書</translation>
    </message>
</context>
</TS>
