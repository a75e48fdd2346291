## Shared by several screens

common-bring-back = Bring it back
common-png-refused = This page does not allow making a PNG. Download the SVG instead.
# The language of the static pages and articles to link to: en or ru.
common-pages-language = en
common-embed-this = Embed this
common-share-the-result = Share the result
common-close = Close
common-sound = Sound and vibration
common-list-not-here = A list that is not in this browser
common-words-of-the-link = The link’s words
common-start-again = Start again
common-download-csv = Download CSV
common-words = Words
common-rank = Rank
common-undo = Undo
common-review = Review
common-play-again = Play again
common-your-word = Your word
common-wikipedia = Wikipedia
common-start = Start
common-clear = Clear
common-pattern = Pattern
common-space = space
common-text = Text
common-preview = Preview
common-mode = Mode
common-word-games-played-solved = Word games, played and solved
common-my-lists = My lists
common-cancel = Cancel
common-progress = Progress
common-zoom-in = Zoom in
common-zoom-out = Zoom out
common-zoom-reset = Put the map back
common-link-damaged = This link was cut short or changed on its way. Ask for it to be sent again.
common-link-over-limit = This link holds more than Bukva accepts. { $cause }
common-out-of-range = “{ $field }” must be from { $min } to { $max }, but is { $actual }.
common-what-choose-cell-arrow = { $what }. Choose a cell with the arrow keys.
common-chart-arrow-keys = { $what }. Read the values with the left and right arrow keys.
common-browser-refused-copy = The browser refused to copy.
common-previous-month = Previous month
common-next-month = Next month
common-copied = Copied
common-copy-the-link = Copy the link
common-there-is-no-chart = There is no chart “{ $chart }”. Use one of: { $known }.
common-questions = Questions
common-random-seed = Variant number
common-play = Play
common-solver = Solver
common-explore = Explore
common-dictionary = Dictionary
common-show-more-left = Show more ({ $n } left)
common-working-done = Working… { $done }
common-loading = Loading…
common-loading-list-tail = Loading the rest of the list…
common-cancelled = Cancelled.
common-try-again = Try again

## The language of a list

letters-language-of-words = Language of the words
letters-no-language = Not set
letters-use-suggested = Looks like { $language }: use its alphabet
letters-no-dictionary-to-review = Bukva has no dictionary of these words’ language to compare your guesses with.
letters-save-copy = Save a copy in this language
letters-copy-saved = The copy is stored as “{ $name }”.

## The page’s frame

shell-work-displaced = This has taken the place of what you had here.
shell-reset-settings = Reset the settings
shell-light-theme = Light theme
shell-dark-theme = Dark theme
shell-skip-to-content = Skip to content
shell-bukva = Bukva
shell-from-the-start = The story from the start:
shell-menu = Menu
shell-daily-puzzle = Daily puzzle
shell-analysis = Analysis
shell-main = Main
shell-everything-runs-browser = Everything runs in your browser.
shell-embed-in-your-site = Embed in your site
shell-about-and-credits = About and credits
shell-storage-unsaved = Not saved: { $names }. The browser’s storage is full or blocked, so these changes last until you close this page. A backup from My lists will hold them.
shell-storage-invalid = This change to your { $name } was refused. { $cause }
shell-storage-unavailable = The browser’s storage is blocked or could not be read, so nothing saved earlier is shown.
shell-storage-later-version = Some records were saved by a later version of Bukva. Reload the page to see them.
shell-category-favourites = favourites
shell-category-results = results
shell-category-games = games
shell-category-sets = sets for a class
shell-category-worlds = worlds
shell-category-progress = atlas and flash cards
shell-category-other = settings and drafts
shell-one-saved-record-could = One saved record could not be read, and was set aside. Everything else is intact.
shell-dismiss = Dismiss
shell-link-made-later-version = This link was made by a later version of Bukva. Reload the page to update it.
shell-about = About
shell-embed = Embed
shell-no-such-page = No such page
shell-back-to-the-games = Back to the games
shell-no-mode = There is no mode “{ $mode }”. Use one of: { $known }.

## Daily games

daily-yesterday-unfinished = You have not finished yesterday’s game.
daily-yesterdays-game = Yesterday’s game
daily-new-game-is-out = This is yesterday’s game. A new one is out.
daily-outside-streak = This is a past day’s game, outside your streak.
daily-todays-game = Today’s game
daily-next-game-at-midnight = A new game comes at midnight.
daily-your-days = Your days
daily-choose-missed-day = Choose a day that you missed to play it.
daily-played-late = outside the streak

## Home

home-today = Today
home-unfinished = Unfinished games
home-unfinished-empty = A game that you leave appears here.
home-articles = How it works
home-daily-new = Not played yet
home-daily-begun = Under way
home-daily-begun-yesterday = Begun yesterday
home-daily-solved = Solved
home-daily-not-solved = Not solved
home-streak = { $n } { $n ->
        [one] day
       *[other] days
    } in a row
home-chain-puzzle = City chain No. { $number }
home-daily-word = Daily word No. { $number }
home-guesses = Guesses made: { $n }
home-a-challenge = A friend’s words
home-chain-article = How to win at Goroda
home-hangman-article = The hardest word in hangman
home-names-article = How a machine invents a town
home-three-old-games-real = Three old games on real dictionaries, in English, Russian or any list of your own. Play first; the mathematics is one click away.

## About

about-places-their-names-populations = Places, with their names, populations and positions.
about-translations-of-place-names = Translations of place names. This product includes GeoLite2 data created by MaxMind.
about-russian-nouns-from-project = Russian nouns, from the project’s contributors.
about-english-words-kevin-atkinson = English words, by Kevin Atkinson and others.
about-korean-nouns = Korean nouns, from the dictionaries of the National Institute of Korean Language.
about-japanese-nouns-from-nara = Japanese nouns, from the Nara Institute of Science and Technology and ICOT.
about-how-familiar-each-word = How familiar each word is, by Robyn Speer. It draws on Google Books Ngrams, the Leeds Internet Corpus, Wikipedia, ParaCrawl, OpenSubtitles, Twitter, and the freely available SUBTLEX lists of Marc Brysbaert and others.
about-english-clues = Definitions behind the English clues, by Princeton University. A language model rewrote most of them for children.
about-russian-clues = Definitions behind the Russian clues, by the contributors to the Russian Wiktionary. A language model rewrote most of them for children.
about-names-of-people = Given and family names, for the people of a world.
about-names-of-countries = The names of countries, for reading lists.
about-world-map-public-domain = The world map, in the public domain, through Michael Bostock’s world-atlas.
about-licence = {" "}Licence:{" "}
about-about-bukva = About Bukva
about-bukva-russian-letter = Bukva is Russian for “letter”. It plays three word games, and works out what can be proved about them.
about-your-data = Your data
about-lists-games-favourites-stay = Your lists, games and favourites stay in this browser. There are no accounts, cookies or trackers, and Bukva contacts no other site unless you start an import from Wikipedia. After one visit it works offline, with the dictionaries that you have opened.
about-sources = Sources
about-dictionaries-adapted-from-open = The dictionaries are adapted from the open data below. We filtered, reordered and corrected it. The corrections, and the marks for familiar and offensive words, are model-labelled, and mistakes remain.
about-bukva-code-under-mit = Bukva’s code is under the MIT or Apache 2.0 licence, and its lists under CC BY-SA 4.0.{" "}
about-credits-for-each-file = Credits for each file

## Embed

embed-script = Script
embed-iframe = Iframe
embed-the-reader = The reader’s
embed-light = Light
embed-dark = Dark
embed-embed-game-site = Embed a game in your site
embed-choose-game-solver-or = Choose a game, a solver or a single chart, and paste two lines into your page. It needs no account and tracks nobody.
embed-all-of-them = All of them
embed-game = Game
embed-chart = Chart
embed-chart-alone = The chart alone, with no heading or text
embed-most-rows = Most rows
embed-default = Default
embed-as-the-page = As the page
embed-language = Language
embed-theme = Theme
embed-one-line-or-commas = One a line, or with commas
embed-or-address-list = Or the address of a list
embed-use-your-own-words = Use your own words
embed-words = Words
embed-stored-list-missing = Your readers cannot load “{ $name }”, which is stored only in this browser. To get the code, paste its words under “Use your own words”, or export it from My lists, put the file on your site and give its address.
embed-pasted-list-missing = Your readers cannot load the list that you pasted, which is stored only in this browser. To get the code, paste it again under “Use your own words”.
embed-several-lists-missing = A widget can include only one list of your own. To get the code, replace the others with bundled sources.
embed-load-list-for-preview = Load the list from its address
embed-world-missing = This code makes a new world. To show one of your saved worlds, open it and choose “Embed in your site”.
embed-fit-height-adds-script = Fit the height (adds a script)
embed-kind-of-code = Kind of code
embed-copy-the-code = Copy the code
embed-choose-iframe-if-blog = Choose the iframe if your blog removes scripts.
embed-example-posts = Articles made of these widgets:

## My lists

lists-backup = Backup
lists-clearing-browser-data-erases = Clearing the browser’s data erases your lists, favourites and statistics. One file keeps them all, or takes them to another device.
lists-save-a-backup = Save a backup
lists-restore-from-a-file = Restore from a file
lists-backup-holds-lists-favourites = The backup holds { $n } { $n ->
        [one] list
       *[other] lists
    }, with your favourites and statistics.
lists-the-backup-was-read = The backup was read. Lists added: { $added }; already here: { $known }.
lists-backup-brought = Favourites added: { $favourites }; results: { $results }; games: { $games }.
lists-backup-unreadable-records = Records left out as damaged, too large or from a later version: { $n }. Keep the file.
lists-left-out-as-damaged = Left out as damaged: { $names }.
lists-browser-storage-full-or = The browser’s storage is full or blocked, so these were not saved: { $names }.
lists-alphabet = Alphabet
lists-script-n-letters-letters = { $script }, { $n } { $n ->
        [one] letter
       *[other] letters
    }: { $letters }
lists-lengths = Lengths
lists-shortest-longest-commonest = Shortest { $min }, longest { $max }, commonest { $usual }
lists-dead-ends = Dead ends
lists-in-another-script = In another script
lists-mixed-look-alike-letters = Mixed look-alike letters
lists-chart-of-lengths = Chart of lengths
lists-latin = Latin
lists-cyrillic = Cyrillic
lists-kana = Kana
lists-greek = Greek
lists-another-script = Another script
lists-none = None
lists-some-entries-end-these = Some entries end on these letters, and none starts with them: { $letters }
lists-n-entries-examples-more = { $n } { $n ->
        [one] entry
       *[other] entries
    }: { $examples }{ $more }
lists-addis-ababa-is-there = Addis Ababa is there.
lists-addis-ababa-is-missing = Addis Ababa is missing.
lists-all-other-well-known = So are all the other well-known cities checked.
lists-well-known-cities-list = Of { $all } well-known cities the list has { $found }. It lacks { $missing }.
lists-addis-ababa-test = Addis Ababa test
lists-entries = Entries
lists-characters = Characters
lists-choose-a-file = Choose a file
lists-pasted-words-cleared = The pasted words are cleared.
lists-or-drop-it-here = or drop it here
lists-text-csv-json-or = Text, CSV, a workbook (.xlsx, .xls, .ods), JSON, hunspell, or an export from Anki, Quizlet or Azgaar; up to 50 MB
lists-or-paste-the-words = Or paste the words
lists-one-line-commas-or = One to a line, with commas, “word - clue”, or cells from a spreadsheet
lists-file-or-text = File or text
lists-play-explore-every-game = Play and explore every game with your own words. They stay in this browser and are sent nowhere.
lists-add-a-list = Add a list
lists-take-the-words-from = Take the words from
lists-name = Name
lists-my-words = My words
lists-download-the-list-instead = Download the list instead
lists-only-was-read = Only “{ $name }” was read. Add the other files one at a time.
lists-cut-titles-comma-salem = Cut titles at a comma: “Salem, Oregon” becomes “Salem”
lists-save-the-list = Save the list
lists-no-words-were-found = No words were found.
lists-found-entries = Found { $n } { $n ->
        [one] entry
       *[other] entries
    }.
lists-merged-repeats = Merged { $n } { $n ->
        [one] repeat
       *[other] repeats
    }.
lists-skipped-lines = Skipped { $n } { $n ->
        [one] line
       *[other] lines
    }.
lists-skipped-lines-the-first = Skipped lines: the first { $n }
lists-skipped-lines-title = Skipped lines
lists-line = Line
lists-why = Why
lists-one-entry-a-line = One entry a line
lists-a-table = A table
lists-entries-in-a-row = Entries in a row
lists-json = JSON
lists-hunspell = Hunspell
lists-comma = Comma
lists-semicolon = Semicolon
lists-tab = Tab
lists-space = Space
lists-several-spaces = Several spaces
lists-dash = Dash
lists-vertical-bar = Vertical bar
lists-detect = Detect
lists-encoding = Encoding
lists-layout = Layout
lists-separator = Separator
lists-column = Column { $n }
lists-sheet = Sheet
lists-colon = Colon
lists-latitude = Latitude
lists-longitude = Longitude
lists-not-used = Not used
lists-grid = Lines as read
lists-header-cell = Header
lists-skipped-cell = Skipped: { $reason }
lists-cells = Cells: { $n }
lists-cells-words = words: { $n }
lists-cells-details = details: { $n }
lists-cells-headers = headers: { $n }
lists-cells-unused = not used: { $n }
lists-cells-skipped = skipped: { $n }
lists-more-options = More options
lists-detect-again = Detect again
lists-was-it-read-right = Was the list read correctly?
lists-this-is-right = This is right
lists-read-instead = Read “{ $name }”
lists-it-is-a-word = It is an entry
lists-it-is-a-header = It is a header
lists-keep-lines-whole = Keep lines whole
lists-split-into-words = Split into entries
lists-split-into-columns = Split into columns
lists-name-bases = Azgaar’s name bases
lists-name-base = Name base
lists-all-bases = All of them
lists-other = Other…
lists-between-cells = Between cells
lists-between-rows = Between rows
lists-rows-end-with = Rows end with
lists-new-line = A new line
lists-blank-line = A blank line
lists-entry = Entry
lists-clue = Clue
lists-topic = Topic
lists-country = Country
lists-population = Population
lists-position = Position
lists-what-goes-with-the-words = What goes with the words
lists-entries-with-a-clue = Entries with a clue: { $n } of { $all }.
lists-n-topics = Topics: { $n }.
lists-first-row-header = The first row is a header
lists-play-letters-their-own = Play ä, é and ñ as letters of their own
lists-no-lists-yet = No lists yet. Add the first one below.
lists-saved-lists = Saved lists
lists-is-deleted = “{ $name }” is deleted.
lists-save-the-name = Save the name
lists-delete-this-list = Delete this list? This cannot be undone.
lists-yes-delete = Yes, delete
lists-keep-it = Keep it
lists-details = Details
lists-rename = Rename
lists-export = Export
lists-delete = Delete
lists-n-entries = { $n } { $n ->
        [one] entry
       *[other] entries
    }
lists-record-cannot-read = This record cannot be read. Export what is left of it, add the list again, or restore a backup. Other lists are not affected.
lists-already-these-words-list = You already have these words, in this list.
lists-saved-every-game-now = Saved. Every game now offers this list.

## My lists: Wikipedia

wiki-none = None
wiki-1-level = 1 level
wiki-2-levels = 2 levels
wiki-3-levels = 3 levels
wiki-all-levels = All levels
wiki-language-or-wiki-address = Language or wiki address
wiki-category-or-link = Category, or a link to it
wiki-capitals-in-europe = Capitals in Europe
wiki-subcategories = Subcategories
wiki-import = Import
wiki-a-ready-made-choice = A ready-made choice
wiki-over-130-000-settlements = Over 130,000 settlements from Russian Wikipedia. The import takes a few minutes.
wiki-titles-so-far = { $n } { $n ->
        [one] title
       *[other] titles
    } so far.
wiki-wiki-not-answering-trying = The wiki is not answering; trying again in { $n } s.
wiki-import-stopped = The import of “{ $name }” is stopped.
wiki-import-finished = The import of “{ $name }” is finished, with { $n } { $n ->
        [one] title
       *[other] titles
    }. It is not a list yet.
wiki-check-and-save = Check and save
wiki-import-discarded = The import of “{ $name }” is discarded.
wiki-import-not-stored = This browser will not store the import. Save or download it as a list before you close or reload the page.
wiki-sent-a-page = { $detail } sent a web page in place of titles. Check the connection, then resume.
wiki-resume = Resume
wiki-use-these-titles = Use these titles
wiki-discard = Discard
wiki-no-mediawiki-answers-at = No MediaWiki answers at “{ $detail }”. Give a language code, such as “en”, or the address of the wiki’s api.php.
wiki-wiki-no-category-or = This wiki has no category “{ $detail }”, or it is empty. Check the spelling and the capital letters.
wiki-holds-no-articles-depth = “{ $detail }” holds no articles at this depth. Include more levels of subcategories.
wiki-list-cannot-more-than = A list cannot have more than 2 million entries. Include fewer levels of subcategories.
wiki-the-wiki-is-overloaded = The wiki is overloaded. Resume in a few minutes.
wiki-could-not-reach = Could not reach { $detail }. Check the connection and the address.
wiki-wiki-refused-request = The wiki refused the request: { $detail }

## Word chain

chain-proven-win = proven win
chain-likely-win = likely win
chain-proven-loss = proven loss
chain-likely-loss = likely loss
chain-estimated-chance = your chance to win: about { $chance }
chain-estimates-explained = Where the search could not decide, the chance to win is an estimate from 100 simulated games, and no proof.
chain-review-fatal = Move { $number } ({ $name }) ended the game: “{ $word }” ends in ん.
chain-review-fatal-avoidable = Move { $number } ({ $name }) lost the game: “{ $word }” ends in ん, while “{ $better }” could be said.
chain-review-estimated-slip = By an estimate, the game turned on move { $number } ({ $name }): “{ $word }” took the chance to win from { $before } to { $after }. “{ $better }” looks stronger.
chain-review-ends-in-n = ends in ん, which loses
chain-review-missed-win = gave away a forced win, which “{ $word }” would have kept
chain-review-player-chance = { $name }: about { $chance } to win
# Three cities in a chain. Asterisks mark the letters that link them.
chain-cover-cities = Londo*n* *N*airob*i* *I*stanbul
chain-country = Country
chain-none = none
chain-countries-such-ru = Countries, such as RU,BY
chain-word-chain = Word chain
chain-name-city-last-letter = Name a city on the last letter of the one before. Play a friendly opponent or a perfect one, and learn which letter wins.
chain-play-word-chain = Play word chain
chain-players-with-commas = Players, with commas
chain-opponent = Opponent
chain-skipped-letters = Skipped letters
chain-any = Any
chain-population-from = Population from
chain-merge-short-i = Read Й as И
chain-i-after-short-i = Allow И after Й
chain-initial-sound = Initial-sound rule: allow 역 after 력
chain-letter-or-alternate = { $letter } or { $alternate }
chain-passed-over = Passed over
chain-its-vowel = Its vowel
chain-long-mark = A final ー
chain-merge-voiced = し matches じ
chain-whole-world = Whole world

## Word chain: Explore

chain-explore-all-learnt = All learnt!
chain-explore-i-knew-it = I knew it
chain-explore-ask-again-later = Ask again later
chain-explore-recall-words = Recall { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }
chain-explore-turn-over = Turn over
chain-explore-flash-cards = Flash cards
chain-explore-flash-cards-of-learnt = Flash cards: { $done } of { $all } learnt
chain-explore-letter = Letter
chain-explore-words-start = { $kind ->
        [city] Cities
       *[word] Words
    } start
chain-explore-words-end = { $kind ->
        [city] Cities
       *[word] Words
    } end
chain-explore-danger-above-safest-letter = Danger, above that of the safest letter
chain-explore-how-danger-is-measured = How danger is measured
chain-explore-outcome-for-the-mover = With perfect play, whoever has to move from the letter
chain-explore-letter-graph = The letter graph
chain-explore-how-does-game-use-up = How does a game use up the list?
chain-explore-entries-drawn = { $kind ->
        [city] Cities
       *[word] Words
    } drawn
chain-explore-arrows-still-unused = { $kind ->
        [city] Cities
       *[word] Words
    } not yet named, from the first letter to the last
chain-explore-how-to-read-the-graph = An arrow stands for the { $kind ->
        [city] cities
       *[word] words
    } that lead from one letter to another, and thins as they are named. A dotted one is used up. The bold arrows are the moves that are open now, and the coloured one is the move just made. A faded letter has no way out.
chain-explore-walk-uses-before-stuck = This rule names { $n } of { $all }, and then is stuck on { $letter }.
chain-explore-walk-starts = The game starts on { $letter }. Replies: { $left }.
chain-explore-walk-goes-on = { $word } leads to { $letter }. Replies left: { $left }.
chain-explore-walk-is-stuck = { $word } leads to { $letter }, where no reply is left.
chain-explore-run = Run
chain-explore-pause = Pause
chain-explore-step-back = Back
chain-explore-step-on = Step
chain-explore-move = Move
chain-explore-all-letters = All letters
chain-explore-games-most-likely-end = With this vocabulary, games are most likely to end on { $letter }: { $ends } { $kind ->
        [city] { $ends ->
            [one] city ends
           *[other] cities end
        }
       *[word] { $ends ->
            [one] word ends
           *[other] words end
        }
    } on it, and { $starts } { $starts ->
        [one] starts
       *[other] start
    } with it.
chain-explore-each-word-link-from = Each { $kind ->
        [city] city
       *[word] word
    } is a link from its first letter to its last, and each letter has one more link, to a finish of its own. The score is the PageRank of that finish. Skip no letters in a Russian list, and Ь wins by far.
chain-explore-end-on-the-letter = end on the letter
chain-explore-start-with-it = start with it
chain-explore-words-that = { $kind ->
        [city] Cities
       *[word] Words
    } that
chain-explore-none-no-letter-ends = None: no letter ends more { $kind ->
        [city] cities
       *[word] words
    } than it starts.
chain-explore-letters-end-more-words = { $n } of { $all } { $all ->
        [one] letter
       *[other] letters
    } { $n ->
        [one] ends
       *[other] end
    } more { $kind ->
        [city] cities
       *[word] words
    } than { $n ->
        [one] it starts
       *[other] they start
    }. The gap is widest for { $letter }: { $ends } against { $starts }.
chain-explore-no-word-list-starts = No { $kind ->
        [city] city
       *[word] word
    } of this list starts or ends with { $letter }.
chain-explore-yes-list-games-most = Yes: on this list, games are most likely to end on { $letter }.
chain-explore-no-among-letters-end = No. Among the letters that end games, { $letter } is only number { $rank } of { $all }; { $top } comes first.
chain-explore-all-words-end-which = { $share } of all { $kind ->
        [city] cities
       *[word] words
    } end on { $letter }, which is how often it comes up. But a letter runs out only when few { $kind ->
        [city] cities
       *[word] words
    } start with it: { $letter } has { $own } for every 100 that end on it, and the deadliest letter has { $min }.
chain-explore-longest-chain-words-list = The longest chain has { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }, { $share } of the list. It is proven that none is longer.
chain-explore-longest-chain-found-words = The longest chain found has { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }. The search ran out, having proven only that none exceeds { $bound }.
chain-explore-longest-chain = Longest chain
chain-explore-kawakami-comparison = On his Japanese lists, Daiki Kawakami covered 50% with “Most replies”, against 46% for earlier methods. On this list that rule covers { $rule }, and the longest chain { $share }. Coverage depends on the list, and words that end in ん lower it.
chain-explore-simple-rules-start = The simple rules start on { $letter }
chain-explore-no-no-depth-up = No: no depth up to { $max } beats looking one move ahead.
chain-explore-looking-moves-ahead-makes = Looking { $depth } moves ahead makes the chain { $gain } longer than looking one.
chain-explore-no-blend-beats-plain = No blend beats the plain rule.
chain-explore-best-blend-alpha-words = The best blend has alpha { $alpha }, with { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    } against { $plain } for the plain rule.
chain-explore-n-moves = { $n } { $n ->
        [one] move
       *[other] moves
    }
chain-explore-alpha-0-most-replies = Alpha: 0 is most replies, 1 the heaviest edge
chain-explore-words-the-opponent-knows = { $kind ->
        [city] Cities
       *[word] Words
    } the opponent knows
chain-explore-list-no-words-make = This list has no { $kind ->
        [city] cities
       *[word] words
    } that make a trap.
chain-explore-learn-words-end-always = Learn { $n } { $kind ->
        [city] { $n ->
            [one] city that ends
           *[other] cities that end
        }
       *[word] { $n ->
            [one] word that ends
           *[other] words that end
        }
    } on { $trap }, and always answer with one. The opponent knows { $replies } { $replies ->
        [one] reply
       *[other] replies
    }.
chain-explore-win-proven-each-those = The win is proven: each of those replies has its card, so the opponent runs out first, whoever opens.
chain-explore-win-proven-since-each = The win is proven, since each of those replies has its card, unless your first move has to start on { $letters }.
chain-explore-not-forced-win-list = This is not a forced win: the list lacks a card for some of those replies.
chain-explore-with-the-cards = With the cards
chain-explore-without-them = Without them
chain-explore-wins-in-simulated-games = Wins in { $n } simulated { $n ->
        [one] game
       *[other] games
    }
chain-explore-on = On
chain-explore-say = Say
chain-explore-the-whole-list = The whole list
chain-explore-these-games-also-know = In these games you also know the { $known } best-known { $kind ->
        [city] cities
       *[word] words
    }. The opponent knows { $n }, opens every second game, and plays half of them to leave you the fewest replies. A real opponent may know other { $kind ->
        [city] cities
       *[word] words
    }.
chain-explore-best-known-words = Best-known words
chain-explore-best-known-cities = Best-known cities
chain-explore-cities = Cities
chain-explore-first-letter = First letter
chain-explore-deadly-letters = Deadly letters
chain-explore-which-letter-answer = Against a person, aim for { $person }. In random play, games are most likely to end on { $random }.
chain-explore-against-a-person = Against a person.
chain-explore-person-knows = Someone who knows the { $n } best-known has { $starts } { $starts ->
        [one] reply
       *[other] replies
    } to it.
chain-explore-easier-trap = A winning list is easiest to learn for { $trap }: see “What to memorise”.
chain-explore-at-random = At random.
chain-explore-random-whole-list = When both sides name anything from the whole list, it is the likeliest to run out.
chain-explore-against-perfect-play = Against perfect play.
chain-explore-perfect-proven = Whoever must start on { $letters } is proven to lose, if both sides know the whole list.
chain-explore-perfect-unknown = A short search proves no letter lost. “Who wins” searches for longer.
chain-explore-perfect-none = No letter that a move can end on is lost at the start of a game.
chain-explore-beats-level = These cards beat the level “{ $level }”.
chain-explore-not-level = “{ $level }” knows more, and may outlast them.
chain-explore-play-against = Play against the { $level }
chain-explore-cards-against = Cards against the { $level }
chain-explore-why-this-trap = { $trap } need not be the deadliest letter. It is the one whose cards are fewest and easiest to remember.
chain-explore-which-letter-games-end = Which letter should I end on?
chain-explore-starts-and-ends = Starts and ends
chain-explore-which-letters-short-supply = Which letters are in short supply?
chain-explore-the-folk-claim = The folk claim
chain-explore-knowing-words-win = Does knowing { $kind ->
        [city] cities
       *[word] words
    } on { $letter } win?
chain-explore-letter-to-letter = Letter to letter
chain-explore-where-each-letter-lead = Where does each letter lead?
chain-explore-words-by-ending = Endings
chain-explore-which-words-end-letter = What ends on a given letter?
chain-explore-ways-to-play = Ways to play
chain-explore-how-long-simple-rule = How long does a simple rule keep going?
chain-explore-looking-ahead = Looking ahead
chain-explore-looking-further-ahead-help = Does looking further ahead help?
chain-explore-longest-topic = Longest chain
chain-explore-how-long-can-game = How long can a game be?
chain-explore-short-games = Short games
chain-explore-hostile-play-just-drain = Does hostile play just drain one letter?
chain-explore-who-wins = Who wins
chain-explore-who-wins-perfect-play = Who wins with perfect play?
chain-explore-what-to-memorise = What to memorise
chain-explore-what-should-i-memorise = What should I memorise?
chain-explore-all = All
chain-explore-more-blends = More: blending two rules
chain-explore-more-rules = More rules
chain-explore-group-winning = How do I win?
chain-explore-group-letters = Which letters run out?
chain-explore-group-length = How long can a game last?
chain-explore-group-strategies = Does a strategy help?
chain-explore-words-first-letter-rows = { $kind ->
        [city] Cities
       *[word] Words
    } by first letter (rows) and last letter (columns)
chain-explore-busiest-road-leads-from = The busiest road leads from { $from } to { $to }, with { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }. Choose any cell to see { $kind ->
        [city] its cities
       *[word] its words
    }.
chain-explore-last-letter = Last letter
chain-explore-from-to-words = From { $from } to { $to }: { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }.
chain-explore-offensive-not-shown = Offensive, and so not shown: { $n }.
chain-explore-words-end-on = { $n } { $kind ->
        [city] { $n ->
            [one] city ends
           *[other] cities end
        }
       *[word] { $n ->
            [one] word ends
           *[other] words end
        }
    } on { $to }.
chain-explore-start = Start
chain-explore-ends-on = Ends on
chain-explore-drained-letters = Drained letters
chain-explore-every-start = Every start
chain-explore-share-each-letter-words = The share of each letter’s { $kind ->
        [city] cities
       *[word] words
    } that the game used
chain-explore-both-players-leave-fewest = Both players leave the fewest replies. This game lasts { $n } { $n ->
        [one] move
       *[other] moves
    } and ends on { $end }. Drained letters: { $letters }.
chain-explore-how-short-can-game-be = How short can a game be?
chain-explore-shortest-verdict = From { $start }, the shortest game is proven to last { $n } { $n ->
        [one] move
       *[other] moves
    }. Hostile play { $extra ->
        [0] is just as fast
        [one] takes one move more
       *[other] takes { $extra } moves more
    }.
chain-explore-shortest-game = The shortest game
chain-explore-hostile-game = Hostile play
chain-explore-game-figures = Moves: { $n }. Detours: { $detours }. Ends on { $end }.
chain-explore-detours-explained = A marked move is a detour: it neither starts nor ends on the letter on which its game ends. A game with no detours only dances round one letter.
chain-explore-least-dull = The least dull set
chain-explore-can-short-game-be-less-dull = Can the shortest game be less dull?
chain-explore-best-set-found = We searched sets of well-known cities for a shortest game that needs many detours, and that hostile play misses. This is the best set found, and a better one may exist. Edit it, and the proof follows.
chain-explore-cities-in-play = Cities in play
chain-explore-restore-best-set = Restore the best set found
chain-explore-detours-needed = { $n ->
        [0] The quickest way to end a game on this set has no detour.
        [one] The quickest way to end a game on this set needs one detour.
       *[other] The quickest way to end a game on this set needs { $n } detours.
    }
chain-explore-arrows-of-shortest-game = The shortest game in bold arrows, and its detours in colour
chain-explore-where-perfect-play-something = Where perfect play does something else
chain-explore-yes = Yes.
chain-explore-not-always = Not always.
chain-explore-games-one-from-each = { $opening } Of { $all } { $all ->
        [one] game
       *[other] games
    }, one from each first letter, { $single } { $single ->
        [one] drains
       *[other] drain
    } no more than one letter, and { $n } { $n ->
        [one] ends
       *[other] end
    } on { $usual }.
chain-explore-among-list-best-known = Among this list’s best-known { $kind ->
        [city] cities
       *[word] words
    }, no start was found where the hostile move gives a win away. Try another dictionary.
chain-explore-keep-only-best-known = Keep only the { $size } best-known { $kind ->
        [city] cities
       *[word] words
    }, and start on { $letter }. The hostile move “{ $hostile }” is proven to lose, while “{ $best }” wins. Two perfect players then make { $n } { $n ->
        [one] move
       *[other] moves
    }. Drained letters: { $letters }.
chain-explore-alphabet-start = A
chain-explore-download-the-words = Download the { $kind ->
        [city] cities
       *[word] words
    }
chain-explore-most-replies = Most replies
chain-explore-two-moves-ahead = Two moves ahead
chain-explore-blend = Blend
chain-explore-heaviest-edge = Commonest pair
chain-explore-fewest-replies = Fewest replies
chain-explore-words-in-the-chain = { $kind ->
        [city] Cities
       *[word] Words
    } in the chain
chain-explore-rule = Rule
chain-explore-coverage = Coverage
chain-explore-read-a-chain = Read a chain
chain-explore-from-rule-lasts-longest = From { $start }, the rule “{ $rule }” lasts longest: { $n } { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }, or { $share } of the list, ending on { $end }.
chain-explore-the-rules-compared = The rules compared
chain-explore-each-rule-picks-letter = Each rule picks the letter to end on: the one that starts most { $kind ->
        [city] cities
       *[word] words
    }, or fewest; the one that most { $kind ->
        [city] cities
       *[word] words
    } lead to (the heaviest edge); or half and half (the blend). The rules follow Daiki Kawakami.
chain-explore-wins = wins
chain-explore-loses = loses
chain-explore-unknown = unknown
chain-explore-player-move-wins-from = The player to move wins from { $n } of { $all } { $all ->
        [one] letter
       *[other] letters
    }
chain-explore-and-loses-from = , and loses from { $letters }
chain-explore-search-ran-out-other = . The search ran out on the other { $n }
chain-explore-to-move = To move
chain-explore-a-winning-move = A winning move
chain-explore-try-best-known = Try the { $n } best known
chain-explore-search-ten-times-longer = Search ten times longer
chain-explore-deadliest-stand-first = The deadliest letters stand first. Each result is proven for two players who share this list and never step back a letter.
chain-explore-outcomes-by-letter = Outcomes by letter

## Word chain: Play

chain-play-replies-on = { $n } { $n ->
        [one] reply
       *[other] replies
    } on { $letter }
chain-play-end-loser-had-winning = At the end the loser had a winning move: “{ $word }”.
chain-play-won-game-lost-move = A won game was lost on move { $number } ({ $name }): “{ $word }” loses, where “{ $better }” wins.
chain-play-loser-never-had-won = The loser never had a won position.
chain-play-no-move-found-give = No move was found to give a win away, though some positions were too hard to solve.
chain-play-estimate-assumes-both-sides = This is an estimate: it assumes that both sides know the whole list and never step back a letter.
chain-play-new-game = New game
chain-play-hint = Hint
chain-play-give-up = Give up
chain-play-insist = Insist
chain-play-say = Say
chain-play-insist-it-exists = Insist: it exists
chain-play-did-you-mean = Did you mean
chain-play-five-seconds-left = Five seconds left.
chain-play-n-s = { $n } s
chain-play-game-lost-here-wins = the game was lost here; “{ $word }” wins
chain-play-moves = Moves
chain-play-not-in-the-list = not in the list
chain-play-take-turns-name-cities = Take turns to name cities. Each starts with the letter on which the last one ended, and none is said twice. Whoever is stuck loses.
chain-play-take-turns-name-words = Take turns to name words. Each starts with the letter on which the last one ended, and none is said twice. Whoever is stuck loses.
chain-play-n-people = { $n } { $n ->
        [one] person
       *[other] people
    }
chain-play-map-cities-game = A map with { $n } { $n ->
        [one] city
       *[other] cities
    } of this game
chain-play-friendly = Friendly
chain-play-casual = Casual
chain-play-hostile = Hostile
chain-play-perfect = Perfect
chain-play-you = You
chain-play-the-computer = The computer
chain-play-first-move = First move
chain-play-seconds-a-move = Seconds a move
chain-play-people-on-this-device = People on this device
chain-play-player-1-player-2 = Player 1, Player 2
chain-play-no-limit = No limit
chain-play-house-rules = House rules
chain-play-step-back-letter-when = Step back a letter when none is left
chain-play-other-rules-make-another = Other rules make another game. Change them back to return to this one.
chain-play-two-six-names-commas = Two to six names, with commas between
chain-play-no-list-complete-insist = No list is complete: insist on a { $kind ->
        [city] city
       *[word] word
    } on { $letter } to stay in the game.
chain-play-nothing-left-last-letter = Nothing is left on the last letter, so play steps back.
chain-play-computer-proven-win = The computer has a proven win.
chain-play-proven-win = You have a proven win. Find it!
chain-play-estimate-computer-winning = By its estimate, the computer is winning.
chain-play-estimate-computer-losing = By its estimate, the computer is losing.
chain-play-computer-cannot-yet-tell = The computer cannot yet tell who wins.
chain-play-name-won = { $name } won!
chain-play-you-won = You won!
chain-play-your-move-on = { $name }, your move on { $letter }
chain-play-your-move-on-letter = Your move, on { $letter }
chain-play-start-on-any-letter = { $name }, start on any letter
chain-play-start-any-letter = Start on any letter
chain-play-game-put-aside = The game is put aside.
chain-play-games-put-aside = Games put aside: { $n }
chain-play-move-number-word = Move { $n }: { $word }
chain-play-results = Results: { $n } { $n ->
        [one] game
       *[other] games
    }
chain-play-results-cleared = The results are cleared.
chain-play-you-against = You against { $name }
chain-play-player = Player
chain-play-games = Games
chain-play-wins = Wins
chain-play-you-gave-up = You gave up.
chain-play-your-time-ran-out = Your time ran out.
chain-play-no-word-left-letter = No { $kind ->
        [city] city
       *[word] word
    } was left on this letter.
chain-play-out-of-time = out of time
chain-play-the-word-ends-in = the word ends in ん
chain-play-no-word-was-left-on = no { $kind ->
        [city] city
       *[word] word
    } was left on the letter
chain-play-gave-up = gave up
chain-play-child = First steps
chain-play-beginner = Beginner
chain-play-amateur = Amateur
chain-play-enthusiast = Enthusiast
chain-chick = Chick
chain-chick-line = Has only just learnt the alphabet.
chain-sparrow = Sparrow
chain-sparrow-line = Never leaves the yard, and forgets half of what it hears.
chain-pigeon = Pigeon
chain-pigeon-line = Used to carry the post: a fair match for a grown-up.
chain-gull = Seagull
chain-gull-line = Picks something up in every port.
chain-swallow = Swallow
chain-swallow-line = Forgets nothing, but leaves you easy letters.
chain-stork = Stork
chain-stork-line = Has been everywhere, and says whatever comes to mind.
chain-hawk = Hawk
chain-hawk-line = Drives you to the hardest letter, again and again.
chain-owl = Owl
chain-owl-line = Looks for a forced win, and never lets one go.
chain-play-ladder = The ladder of opponents
chain-play-rung-of = rung { $number } of { $all }
chain-play-knows-about = Knows about { $things }.
chain-play-knows = Knows { $things }.
chain-play-knows-all = Knows the whole list.
chain-play-letter-short = { $name } knows only { $n } more on { $letter }!
chain-play-letter-exhausted = { $name } knows nothing more on { $letter }!
chain-play-n-wins = { $n } { $n ->
        [one] win
       *[other] wins
    }
chain-play-n-cities = { $n } { $n ->
        [one] city
       *[other] cities
    }
chain-play-n-words = { $n } { $n ->
        [one] word
       *[other] words
    }
chain-play-n-letters = { $n } { $n ->
        [one] letter
       *[other] letters
    }
chain-play-your-city = Your city
chain-play-name-answers = { $name }, after “{ $word }”
chain-play-name-is-thinking = { $name } is thinking…
chain-play-friends-move = { $name } to move, on { $letter }
chain-play-to-choose-from = { $things } to choose from.
chain-play-fatal-kana = A word that ends in ん loses at once.
chain-play-your-word-ends-in = Your word ends in ん, and no word starts with it.
chain-play-nothing-to-hint-at = None of them is worth a hint.
chain-play-knows-no-more = { $name } knows no more { $kind ->
        [city] cities
       *[word] words
    } on this letter.
chain-play-one-name-twice = Two players are called “{ $name }”. Give each a name of their own.
chain-play-answer = Answer
chain-play-country-in-a-clue = { $code ->
        [AE] the { $country }
        [BS] the { $country }
        [CF] the { $country }
        [DO] the { $country }
        [GB] the { $country }
        [GM] the { $country }
        [KM] the { $country }
        [KY] the { $country }
        [MH] the { $country }
        [MV] the { $country }
        [NL] the { $country }
        [PH] the { $country }
        [SB] the { $country }
        [SC] the { $country }
        [US] the { $country }
       *[other] { $country }
    }
chain-play-capital-of = The capital of { $country }.
chain-play-city-of-n-in = A city of about { $n } people in { $country }.
chain-play-city-in = A city in { $country }.
chain-play-km-from = { $city } is { $n } km away.
chain-play-this-one-fits = This one fits:
chain-play-fill-the-gaps = Fill in the missing letters.
chain-play-unit-of-length = { $kind ->
        [city] { $n ->
            [one] city
           *[other] cities
        }
       *[word] { $n ->
            [one] word
           *[other] words
        }
    }
chain-play-unit-countries = { $n ->
        [one] country
       *[other] countries
    }
chain-play-unit-km = km
chain-play-new-best = A new personal best! It was { $n }.
chain-play-your-best = Your best
chain-play-first-chain = this chain, your first
chain-play-rarest = Rarest { $kind ->
        [city] city
       *[word] word
    }
chain-play-word-and-rank = { $word }, no. { $n } in the list
chain-play-could-have-said = You could have said
chain-play-new-in-atlas = New in your atlas
chain-play-hints = Hints
chain-play-no-hints = none
chain-play-hints-with-answers = { $n }, { $answers } with the answer
chain-play-next-opponent = Next opponent: { $name }
chain-play-shared-win = I beat { $name }!
chain-play-shared-loss = I took on { $name }
chain-play-atlas = Your atlas: { $cities }, { $n } { $n ->
        [one] country
       *[other] countries
    }
chain-play-map-of-atlas = A map of every city that you have named
chain-play-clear-atlas = Clear the atlas
chain-play-atlas-cleared = The atlas is cleared.
chain-play-other-places = Other places
chain-play-city = City
chain-play-population = Population

## Word chain: a game with a friend

chain-friend-by-link = A friend, by link
chain-friend-unnamed = Friend
chain-friend-your-name = Your name
chain-friend-send = Send
chain-friend-send-again = Send again
chain-friend-send-the-link = Send the link to your friend: it holds the whole game.
chain-friend-wait-for-link = The answer will come as a link. Open it in this browser.
chain-friend-invited = You are invited to a game. Answer, then send the link back.
chain-friend-new-here = This browser has not seen this game before, so here it is as the link has it.
chain-friend-old-link = That link is an old one. Here is the game as it stands now.
chain-friend-own-link = That is your own link. It is for your friend to open.
chain-friend-altered = This link has been altered: move { $number } was { $here }, but the link has { $there }.
chain-friend-quoted = “{ $word }”
chain-friend-giving-up = giving up
chain-friend-other-rules = This link has been altered: its rules are not those of your game.
chain-friend-moves-made-elsewhere = This link has moves of yours that were not made in this browser. If you did not make them elsewhere, it has been altered.
chain-friend-keep-mine = Keep my game
chain-friend-take-link = Go on from the link
chain-friend-replaced = The link has replaced your game.
chain-friend-close-link = Go to the game
chain-friend-games = Games with friends
chain-friend-not-sent = not sent
chain-friend-finished = finished
chain-friend-your-move = your move
chain-friend-waiting = waiting
chain-friend-remove = Remove the game: { $name }, { $last }
chain-friend-removed = The game is removed.
chain-friend-rules-are-fixed = This game’s list and rules are set. For others, start a new game.
chain-friend-list-too-long = This list is too long for a link.
chain-friend-lacks-the-list = Your friend does not have this list. To play by links, choose one of Bukva’s own dictionaries.

## Word chain: Puzzle

chain-puzzle = Puzzle
chain-puzzle-daily = Daily
chain-puzzle-practice = Practice
chain-puzzle-size = Words in a practice puzzle
chain-puzzle-heading = Puzzle No. { $number }, { $date }
chain-puzzle-task = Make the longest chain: each { $kind ->
        [city] city
       *[word] word
    } starts on the last letter of the one before. The best possible is { $best } of { $all }.
chain-puzzle-words = { $kind ->
        [city] Cities
       *[word] Words
    } to arrange
chain-puzzle-chain = The chain
chain-puzzle-start = Choose the first { $kind ->
        [city] city
       *[word] word
    }.
chain-puzzle-next = { $n } of { $best }. Next, on { $letter }.
chain-puzzle-dead-end = A dead end at { $n } of { $best }. Try another way.
chain-puzzle-solved = Solved on try { $tries }! No chain is longer than { $best }.
chain-puzzle-gave-up = You reached { $n }. Here is a chain of { $best }.
chain-puzzle-restart = Start over
chain-puzzle-give-up = Give up
chain-puzzle-really-give-up = The puzzle will count as unsolved.
chain-puzzle-show-answer = Show the answer
chain-puzzle-keep-trying = Keep trying
chain-puzzle-another = Another puzzle
chain-puzzle-streak = Streak { $n } · Best { $longest }
chain-puzzle-summary-solved = { $best } of { $best }, on try { $tries }
chain-puzzle-summary-unsolved = { $n } of { $best }
chain-puzzle-share-title = Bukva city chain No. { $number }
chain-puzzle-share-streak = Days in a row: { $n }

## Word chain: Solver

chain-solver-a-person = A person
chain-solver-a-perfect-player = A perfect player
chain-solver-last-word-or-letter = The last word, or a letter
chain-solver-last-name = The last { $kind ->
        [city] city
       *[word] word
    }, or a letter
chain-solver-best-known = The best-known replies
chain-solver-only-an-estimate = Nothing is proven, but by an estimate it wins { $chance } of games.
chain-solver-ends-in-n = “{ $word }” ends in ん, so whoever said it has lost. You need no reply.
chain-solver-other-alphabet = “{ $word }” is not in this list’s alphabet. Check the keyboard layout, or choose another dictionary.
chain-solver-not-in-list = “{ $word }” is not in the list. These replies go by its last letter.
chain-solver-perhaps = Did you mean
chain-solver-is-marked-as-used = { $word } is marked as used.
chain-solver-mark-as-used = Mark as used
chain-solver-already-used = “{ $word }” has already been used.
chain-solver-opponent-and-house-rules = Opponent and house rules
chain-solver-little-known-words-too = Little-known replies too
chain-solver-used-words = Used { $kind ->
        [city] cities
       *[word] words
    }: { $n }
chain-solver-used-words-cleared = The used { $kind ->
        [city] cities
       *[word] words
    } are cleared.
chain-solver-tap-word-put-back = Tap a { $kind ->
        [city] city
       *[word] word
    } to put it back.
chain-solver-stuck-type-what-opponent = Stuck? Type what your opponent has just said, and see the { $kind ->
        [city] cities
       *[word] words
    } that leave the fewest replies.
chain-solver-list-no-reply-left = The list has no reply left.
chain-solver-n-replies = { $n } { $n ->
        [one] reply
       *[other] replies
    }
chain-solver-say-leaves-replies = Say “{ $word }”: it leaves { $n } { $n ->
        [one] reply
       *[other] replies
    } on { $letter }.
chain-solver-tap-word-mark-used = Tap a { $kind ->
        [city] city
       *[word] word
    } to mark it as used. Wins and losses are proven for two players who both know the whole list and never step back a letter.
chain-solver-tap-a-word-to-mark = Tap a { $kind ->
        [city] city
       *[word] word
    } to mark it as used. The fewer replies the list has, the sooner a person runs out.

## Hangman

# A half-guessed word of four letters.
hangman-cover-board = JA__
hangman-lives = Lives
hangman-strategy = Strategy
hangman-word = Word
hangman-picture = Picture
hangman-gallows = Gallows
hangman-gallows-summary = Each miss adds to the drawing.
hangman-balloons = Balloons
hangman-balloons-summary = Each miss lets a balloon go.
hangman-flower = Flower
hangman-flower-summary = Each miss drops a petal.
hangman-no-lives-left = No lives left
hangman-lives-left = { $n } { $n ->
        [one] life
       *[other] lives
    } left
hangman-in-the-word = { $letter }, in the word
hangman-a-miss = { $letter }, a miss
hangman-letters = Letters
hangman-hangman = Hangman
hangman-guess-word-or-let = Guess the word, or let the computer guess yours. Get help with any puzzle, and find the hardest words in the language.
hangman-play-hangman = Play hangman
hangman-challenge-code = Challenge code
hangman-misses = Misses
hangman-no-word-dictionary-fits = No word of the dictionary fits. By spelling alone, the chance of { $letter } is { $share }.
hangman-spelling-alone-chance = By spelling alone, the chance of { $letter } is { $share }.
hangman-only-one-word-dictionary = Only one word of the dictionary fits.
hangman-words-fit-them = { $n } { $n ->
        [one] word fits
       *[other] words fit
    }, and { $letter } is in { $share } of them.
hangman-lives-left-enough-any = The lives left are enough for any of them.
hangman-plan-finds-them-lives = The plan finds { $won } of them with the lives left.
hangman-share-words-letter = Share of the words that have the letter
hangman-chance-letter-spelling = Chance of the letter, by spelling
hangman-greedy = Greedy
hangman-greedy-names-letter-most = Greedy names the letter that is in the most words that fit.
hangman-proportional = Proportional
hangman-proportional-draws-letter-lot = Proportional draws a letter by lot: the more words have it, the likelier it is.
hangman-planner = Planner
hangman-planner-looks-ahead-end = Planner looks ahead to the end of the game, for the letter that loses the fewest words with the lives left.
hangman-equilibrium = Equilibrium
hangman-equilibrium-draws-one-many = Equilibrium draws one of many plans for the whole game, so that no word is a safe choice against it.
hangman-spelling = Spelling
hangman-spelling-goes-which-letters = Spelling goes by which letters follow which, so it needs no word to be in the dictionary.
hangman-blank = blank
hangman-letter-n = Letter { $n }
hangman-letter-n-letter = Letter { $n }: { $letter }
hangman-the-word = The word
hangman-miss = {" "}(a miss)

## Hangman: Explore

hangman-explore-which-strategy-wins-most = Which strategy wins the most?
hangman-explore-how-many-lives-guesser = How many lives does a guesser need?
hangman-explore-games-won = Games won
hangman-explore-every-word-equally-likely = Every word is equally likely here, which is not the case that Equilibrium is built for. To keep the chart quick, Planner tries { $breadth } letters a move, Equilibrium learns for { $rounds } rounds, and Spelling plays up to { $sample } words of a length, from the dictionary that it learnt from.
hangman-explore-does-best = { $title } does best
hangman-explore-all-do-equally-well = All do equally well
hangman-explore-share-first-place = { $titles } share first place
hangman-explore-games-won-lives-over = { $verdict }: { $share } of games won with { $n } { $n ->
        [one] life
       *[other] lives
    }, over all the lengths shown.
hangman-explore-words-letters-best-strategy = On words of { $length } { $length ->
        [one] letter
       *[other] letters
    }, the best strategy wins { $share } of games with { $n } { $n ->
        [one] life
       *[other] lives
    }.
hangman-explore-what-if-host-knows = What if the host knows your strategy?
hangman-explore-not-help-many-lives = It does not help: with so many lives, one plan wins every word of this length. Try fewer lives or shorter words.
hangman-explore-rounds-of-learning = Rounds of learning
hangman-explore-how-often-host-should = How often the host should choose the word
hangman-explore-well-mixed-strategy-still = A well-mixed strategy still wins at least { $share } of games, whichever word the host chooses. No strategy can be sure of more than { $max }.
hangman-explore-each-strategy-worst-word = Each strategy’s worst word
hangman-explore-each-round-host-favours = In each round the host favours the words that are lost most, and the guesser makes a plan against them; a game follows one of these plans. Both bounds are proven, and the true value of the game lies between them. Proportional’s figure is from simulated games.
hangman-explore-the-host-best-words = The host’s best words
hangman-explore-offensive = (offensive)
hangman-explore-guaranteed = Guaranteed
hangman-explore-proven-limit = Proven limit
hangman-explore-search-longer = Narrow the gap
hangman-explore-perfect-play = Perfect play
hangman-explore-how-well-anyone = How well can anyone play?
hangman-explore-lengths-done = Word lengths done: { $done } of { $all }.
hangman-explore-perfect-wins-all = With { $n } { $n ->
        [one] life
       *[other] lives
    }, perfect play wins every word.
hangman-explore-perfect-loses = With { $n } { $n ->
        [one] life
       *[other] lives
    }, even perfect play loses { $lost } of the { $words } { $words ->
        [one] word
       *[other] words
    }: nobody can win more than { $share }.
hangman-explore-perfect-loses-between = With { $n } { $n ->
        [one] life
       *[other] lives
    }, even perfect play loses from { $min } to { $lost } of the { $words } { $words ->
        [one] word
       *[other] words
    }.
hangman-explore-commonest-as-good = Always naming the commonest letter does just as well.
hangman-explore-commonest-loses = Always naming the commonest letter loses { $lost }.
hangman-explore-words-lost = Words lost
hangman-explore-first-letter = Best first letter
hangman-explore-of-all-words = Of all
hangman-explore-other-lengths-all-won = At the other lengths all three win every word.
hangman-explore-range-is-unfinished = A range means that the proof did not end in about two minutes. Nobody loses fewer than its first number, and the best plan found, whose first letter is shown, loses the second.
hangman-explore-how-it-is-proven = Your device proves this now, by trying or ruling out every letter in every position. Every word is equally likely, and the guesser knows the whole dictionary.
hangman-proven-best = proven best
hangman-proven-best-letter = { $letter } is proven best
hangman-proof-wins-all = With { $n } { $n ->
        [one] life
       *[other] lives
    } left, perfect play from there wins whichever word it is.
hangman-proof-wins-most = With { $n } { $n ->
        [one] life
       *[other] lives
    } left, perfect play from there wins { $won } of the { $words } { $words ->
        [one] word
       *[other] words
    }, and no letter wins more.
hangman-proof-wins-more = With { $n } { $n ->
        [one] life
       *[other] lives
    } left, perfect play from there wins { $won } of the { $words } { $words ->
        [one] word
       *[other] words
    }, which is more than { $other } can.
hangman-explore-which-words-hardest-guess = Which words are the hardest to guess?
hangman-explore-stage-1-misses-above = Stage 1: misses above
hangman-explore-stage-2-games-word = Stage 2: games a word
hangman-explore-ranking-games-a-word = Ranking: games a word
hangman-explore-exhaustive-rank-every-word = Exhaustive: rank every word, with no sifting (much slower)
hangman-explore-parameters = Parameters
hangman-explore-running-text-russian-from = Running text is Russian, from the Russian National Corpus.
hangman-explore-running-text-english-from = Running text is English, from Peter Norvig’s count of Google Books.
hangman-explore-which-letters-should-guess = Which letters should you guess first?
hangman-explore-in-words-of-letters = In words of { $n } { $n ->
        [one] letter
       *[other] letters
    }: { $first }.
hangman-explore-in-this-dictionary = In this dictionary: { $first }.
hangman-explore-running-text-would-suggest = {" "}Running text would suggest { $first }.
hangman-explore-share-words-letter = Share of the { $n } { $n ->
        [one] word
       *[other] words
    } with the letter
hangman-explore-any = Any
hangman-explore-word-counts-once-letter = A word counts once for a letter, however often it has it. The five letters that lead the whole dictionary are marked.{" "}
hangman-explore-letters-commonest-first = Letters, commonest first
hangman-explore-where = Where
hangman-explore-running-text = Running text
hangman-explore-dictionary = Dictionary
hangman-explore-n-letters = { $n } { $n ->
        [one] letter
       *[other] letters
    }
hangman-explore-word-length = Word length
hangman-explore-word-or-phrase = Word or phrase
hangman-explore-letter-order = Letter order
hangman-explore-hardest-words = Hardest words
hangman-explore-strategies-by-length = Strategies by length
hangman-explore-strategies-by-lives = Strategies by lives
hangman-explore-equilibrium = A cunning host
hangman-seats-first-seat = The first seat
hangman-seats-players = Players
hangman-seats-question = Playing in turns, how much is it worth to go first?
hangman-seats-one-word = Only one word has this length, so the first player names it and always wins.
hangman-seats-same-letter = The first seat wins { $share } of the words, against a fair { $fair }, and opens with { $letter }, as a solo player would.
hangman-seats-other-letter = The first seat wins { $share } of the words, against a fair { $fair }, and does better to open with { $letter } than with a solo player’s { $solo }.
hangman-seats-exact = Solved exactly for { $n } { $n ->
        [one] word
       *[other] words
    }: at every move, each player names the letter that wins them the most words.
hangman-seats-heuristic = Simulated, not solved: after the first letter, everyone names the letter likeliest to hit. Each word ({ $n }) is played once, so there is no sampling error, but cleverer play could change the shares, and reorder letters that are a point or two apart.
hangman-seats-share-of-words = Share of the words
hangman-seats-seat = Seat, in order of play
hangman-seats-won = Won
hangman-seats-fair-share = Fair share
hangman-seats-openings = First letters, in turns and alone
hangman-seats-in-turns = In turns
hangman-seats-first-seat-wins = First seat wins
hangman-seats-alone = Alone
hangman-seats-misses-per-word = Misses per word
hangman-seats-rules = A hit keeps the turn and a miss passes it; there is no wheel. Everyone knows the whole list, names the word once it is certain, and never stalls with a letter that is known to be absent.
hangman-explore-word = “{ $word }”
hangman-explore-the-hardest-are = The hardest are { $words }. Against the first of them, a guesser who draws letters by their frequency loses { $share } of games with { $n } { $n ->
        [one] life
       *[other] lives
    }.
hangman-explore-no-word-hard-enough = No word is hard enough.
hangman-explore-try-fewer-lives = Try fewer lives, or the exhaustive study.
hangman-explore-how-they-were-found = How they were found
hangman-explore-the-ranking = The ranking
hangman-explore-intervals-wilson-each-word = Intervals are Wilson’s, for each word alone: the very top owes something to luck. At most { $n } words are listed, and offensive ones are left out.
hangman-explore-games-lost-from-0 = Games lost, from 0 to 100%, with the margin of error
hangman-explore-all-words = All words
hangman-explore-stage-1-misses-above-n = Stage 1: misses above { $n }
hangman-explore-stage-2-most-lost = Stage 2: lost in most of { $n } games
hangman-explore-every-word-played-times = Every word was played { $n } { $n ->
        [one] time
       *[other] times
    }.
hangman-explore-greedy-strategy-sifts-dictionary = The greedy strategy sifts the dictionary, and the proportional one screens what is left. It then plays each survivor { $n } more { $n ->
        [one] time
       *[other] times
    }.
hangman-explore-words-left-after-each = Words left after each stage
hangman-explore-words = Words
hangman-explore-misses-greedy-strategy = Misses of the greedy strategy
hangman-explore-lost = Lost
hangman-explore-95-interval = 95% interval
hangman-explore-replay = Replay
hangman-explore-how-hard-my-word = How hard is my word?
hangman-explore-greedy-strategy-finds-misses = The greedy strategy finds “{ $word }” with { $n } { $n ->
        [one] miss
       *[other] misses
    }.
hangman-explore-beats-the-greedy-strategy = “{ $word }” beats the greedy strategy.
hangman-explore-not-dictionary-every-strategy = {" "}It is not in the dictionary, so every strategy ends up going by spelling.
hangman-explore-found-misses = found, { $n } { $n ->
        [one] miss
       *[other] misses
    }
hangman-explore-not-found = not found
hangman-explore-this-is-one-game = This is one game. Of { $n }, it wins { $share }.

## Hangman: Play

hangman-play-hint-n = Hint ({ $n })
hangman-play-guess-letter = Guess { $letter }
hangman-play-evil-host-word-may = Evil host: the word may change
hangman-play-tap-letter-or-type = Tap a letter, or type it.
hangman-play-won-without-miss = You won, without a miss!
hangman-play-you-won-with-misses = You won, with { $n } { $n ->
        [one] miss
       *[other] misses
    }!
hangman-play-you-lost = You lost. The word was “{ $word }”.
hangman-play-hint-word = A hint: the word has { $letter }.
hangman-play-no-it-is-not = No, it is not { $word }.
hangman-play-yes-the-word-has = Yes, the word has { $letter }.
hangman-play-there-is-no = There is no { $letter }.
hangman-play-the-whole-word = The whole word
hangman-play-guess = Guess
hangman-play-link-holds-most-words = A link holds at most { $n } words.
hangman-play-line-no-letters-guess = Line { $n } has no letters to guess.
hangman-play-line-word-or-clue = On line { $n }, the word or its clue is longer than { $max } characters.
hangman-play-i-know-no-more = I know no more letters. You won!
hangman-play-i-am-out-lives = I am out of lives. You won!
hangman-play-got-it = Got it: “{ $word }”. I won!
hangman-play-does-it-have = Does it have { $letter }?
hangman-play-let-me-think = Let me think…
hangman-play-no-such-letter = No such letter
hangman-play-yes-right-there = Yes, right there
hangman-play-it-is = It is “{ $word }”
hangman-play-if-tap-every-cell = If it does, tap every cell that has it.
hangman-play-game-left = You have left the game.
hangman-play-give-up = Give up
hangman-play-play-on = Play on
hangman-play-round-started-again = The round has started again. Your score is kept.
hangman-play-earlier-scores = Earlier scores: { $scores }
hangman-play-challenge-left = You have left the challenge.
hangman-play-i-cannot-go-on = I cannot go on.
hangman-play-settings-for-next-game = This game keeps the settings that it began with. These are for the next one.
hangman-play-another-word = Another word
hangman-play-my-reasoning = My reasoning
hangman-play-one-these = Was it one of these?
hangman-play-the-word-for = The word for { $date }, No. { $number }
hangman-play-daily-title = Bukva hangman No. { $number }
hangman-play-solved = solved
hangman-play-not-solved = not solved
hangman-play-host = Host
hangman-play-easy = Easy
hangman-play-easy-host-picks-familiar = The easy host picks short, everyday words that a child knows, and gives a clue.
hangman-play-normal-host-picks-familiar = The normal host picks familiar words, but not the trickiest.
hangman-play-leaving-counts-as-loss = Leaving this word now counts as a loss.
hangman-play-clue = Clue
hangman-play-clue-from-start = From the start
hangman-play-clue-on-request = When I ask
hangman-play-clue-after-game = After the game
hangman-play-show-the-clue = Show the clue
hangman-play-no-clue = This word has no clue.
hangman-play-named-like-country = A city named like its country
hangman-play-country = Country: { $country }
hangman-play-no-such-topic = This list has no topic “{ $topic }”, so any of its words may come up.
hangman-topic = Topic
hangman-topic-any = Any
hangman-topic-animals = Animals
hangman-topic-birds = Birds
hangman-topic-food = Food
hangman-topic-fruit = Fruit and vegetables
hangman-topic-home = Home
hangman-topic-clothes = Clothes
hangman-topic-body = The body
hangman-topic-nature = Nature and weather
hangman-topic-plants = Trees and flowers
hangman-topic-school = School
hangman-topic-sport = Sport and games
hangman-topic-transport = Transport
hangman-topic-jobs = Jobs
hangman-topic-tales = Fairy tales
hangman-play-normal = Normal
hangman-play-hard = Hard
hangman-play-hard-host-picks-familiar = The hard host picks familiar words that cost a simulated player many misses.
hangman-play-evil-it-cheats = Evil (it cheats)
hangman-play-evil-host-changes-word = The evil host changes its word as you play, to make you miss, but never contradicts an answer it has given.
hangman-play-equilibrium = Cunning
hangman-play-equilibrium-host-plays-fair = The cunning host plays fair, with a mix of words chosen to work even against a player who knows the mix.
hangman-play-words-or-phrases-one = Your words or phrases, one a line
hangman-play-challenge-example = hedgehog: small and prickly
    once in a blue moon
hangman-play-one-word-a-line = Put each word or phrase on its own line.
hangman-play-more-words-settings = More words, clues and settings
hangman-play-send-the-link = Send the link
hangman-play-challenge-word-example = hedgehog
hangman-play-send-own-words-friend = Think of a word for a friend to guess. The link does not show it.
hangman-play-give-clue-write-after = To give a clue, write it after a colon or “ - ”. You can also paste two columns from a spreadsheet.
hangman-play-the-link-with-words = The link, with { $n } { $n ->
        [one] word
       *[other] words
    }
hangman-play-try-it-yourself = Try it yourself
hangman-play-you-guess = You guess
hangman-play-computer-guesses = Computer guesses
hangman-play-daily-word = Daily word
hangman-play-challenge-a-friend = Challenge a friend
hangman-play-kind-of-game = Kind of game
hangman-play-position = Position
hangman-play-your-guess = Your guess
hangman-play-best-guess = Best guess
hangman-play-percentage-share-fitting-words = A percentage is the share of the fitting words of the dictionary that have the letter; where no word fits, it is a chance by spelling. “Proven best” means that no letter wins more of those words with the lives left. Otherwise the best guess is the likeliest letter.
hangman-play-chose-best-letter-times = You chose the best letter { $best } { $best ->
        [one] time
       *[other] times
    } out of { $all }.
hangman-play-hint = hint
hangman-play-yours = yours
hangman-play-streak-best-won-of = Streak { $streak } · Best { $best } · Won { $won } of { $played }
hangman-play-word-of = Word { $n } of { $all }
hangman-play-misses-hints = { $misses } { $misses ->
        [one] miss
       *[other] misses
    }, { $hints } { $hints ->
        [one] hint
       *[other] hints
    }
hangman-play-score-of = Score: { $won } of { $played }
hangman-play-result = Result
hangman-play-hints = Hints
hangman-play-won = won
hangman-play-lost = lost
hangman-play-copy-the-score = Copy the score
hangman-play-see-the-score = See the score
hangman-play-next-word = Next word
hangman-play-think-of-a-word = Think of a word. How many letters does it have?
hangman-play-length-each-word-such = The length of each word, such as 4 2-5
hangman-play-another-length-or-phrase = Another length, or a phrase

## Hangman: a class

class-for-a-class = For a class
class-teaching-a-class = Teaching a class? Keep sets of words, and get every pupil’s result.
class-how-it-works = Make a set of words and give the class its link. Each pupil sends you a link back, and those make a table of results. Nobody needs an account.
class-kept-in-browser = Sets and results are kept in this browser only.
class-backup-in-lists = Save a backup in My lists.
class-sets-restored = Sets for a class added: { $n }.
class-new-set = New set
class-untitled = Untitled set
class-make-a-copy = Make a copy
class-copy-of = { $title } (copy)
class-delete = Delete
class-set-deleted = “{ $title }” has been deleted, with any results.
class-play-on-projector = Play on a projector
class-all-sets = All sets
class-steps = This set
class-words = Words
class-quoted = “{ $word }”
class-link = Link
class-worksheet = Worksheet
class-results = Results
class-set-not-here = The set itself is not in this browser, only the results that were opened here.
class-title = Title
class-title-example = Week 3: animals
class-title-too-long = The title is longer than { $max } characters.
class-as-understood = As understood: { $n } { $n ->
        [one] word
       *[other] words
    }
class-remark-too-long = Too long.
class-remark-repeated = A repeat, left out.
class-remark-mended = A look-alike letter from another alphabet was corrected.
class-remark-two-scripts = It mixes Latin and Cyrillic letters.
class-remark-clue-tells-word = The clue gives the word away.
class-from-a-file = Take words from a file
class-from-my-lists = Take words from My lists
class-no-lists-yet = You have no lists yet. Add one here:
class-list = List
class-from-word = From word
class-how-many = How many
class-add-the-words = Add the words
class-words-added = Words added: { $n }. The list has { $all }.
class-get-the-link = Get the link
class-saved-as-you-type = The set is saved as you type.
class-no-words-yet = This set has no words yet.
class-go-to-words = Go to the words
class-which-language = Which language are these words in? It decides the keys that pupils get, and which letters count as the same.
class-show-articles = Show articles (der, la, the, to) from the start
class-screen-language = Pupils’ screen and worksheet
class-screen-language-of-device = In the device’s language
class-screen-language-model-written = This translation was written by a language model. Look it over before the lesson.
class-unlisted-language = The language is not in this list
class-send-link-or-show-code = The set has { $n } { $n ->
        [one] word
       *[other] words
    }. Send the class its link, or put the QR code on the screen.
class-pupils-link = The link for pupils
class-pupils-qr = QR code of the link for pupils
class-send-the-link = Share the link
class-link-holds-the-words = The words travel in the link, hidden from a glance. If you change the set, give out the new link: results from both go into one table.
class-download-qr = Download the QR code
class-too-long-for-qr = This link is too long for a QR code, but works as a link. Fewer words or shorter clues would fit.
class-print = Print
class-word-bank = Word bank
class-qr-code = QR code
class-answers-page = A page of answers
class-name = Name
class-date = Date
class-write-a-letter-in-each-box = Find the words, and write a letter in each box.
class-n-letters = { $n } { $n ->
        [one] letter
       *[other] letters
    }
class-scan-to-play = Scan to play
class-answers-to = Answers: { $title }
class-open-teachers-link = To play, open the link or the QR code that your teacher gave you.
class-words-to-guess = You have { $n } { $n ->
        [one] word
       *[other] words
    } to guess.
class-your-name = Your name
class-name-needed = Write your name, so that your teacher knows whose result it is.
class-name-too-long = The name is longer than { $max } characters.
class-continue-as = Continue as { $name }
class-name-has-game = { $name } has an unfinished game here. { $progress }.
class-name-has-result = { $name } has already played this set here. The first result is the one that counts.
class-add-surname = If that is not you, add your surname.
class-next-pupil = Next pupil
class-retry-word-of = Another try: word { $n } of { $all }
class-see-the-result = See the result
class-you-guessed = You guessed { $n } of { $all }
class-more-on-retry = And { $n } more on a retry. Send the result again if you have sent it before.
class-teacher-sees-when-sent = Your teacher will see this only when you send it.
class-send-result = Send the result
class-retry-missed = Retry the missed words ({ $n })
class-link-and-qr = The result as a link or a QR code
class-result-link = The link for your teacher
class-result-qr = QR code of the link for your teacher
class-guessed = guessed
class-guessed-on-retry = guessed on a retry
class-missed = missed
class-not-given = was not in this pupil’s link
class-n-of = { $n } of { $all }
class-earlier-on-device = Results and games kept on this device ({ $n })
class-finished = finished
class-send = Send
class-send-all = Send all the results ({ $n })
class-save-all = Save all the results as a file ({ $n })
class-too-many-for-link = They do not fit in one message. Send the file to the teacher.
class-file-instructions = Pupils’ results. In Bukva, go to “For a class” and press “Open a file of results”.
class-open = Open
class-remove = Remove
class-remove-result = Remove the result: { $name }
class-result-removed = Removed: { $name }.
class-result-added = A new result is in the table: { $name }.
class-result-updated = A result now has its retries: { $name }.
class-result-known = This result is in the table already: { $name }.
class-paste-links = Links with pupils’ results
class-paste-example = Paste one link, or a whole chat
class-add-results = Add the results
class-open-file = Open a file of results
class-results-unsaved = The results could not be saved, and will be gone when you close this page. Keep the links.
class-import-too-large = Nothing was added: the limit is { $results } results and { $size } MB at a time.
class-results-collected = New results: { $added }; updated: { $updated }; here already: { $known }.
class-results-of = Results: { $title }
class-links-not-read = Links that could not be read: { $n }.
class-no-result-links = There is no link with a result here. A pupil gets one after the last word.
class-no-results-yet = No results yet. Open the links that your pupils send, or paste them below.
class-n-results = { $n } { $n ->
        [one] result
       *[other] results
    }
class-hardest = The hardest: { $words }.
class-none-missed = Every word was guessed at the first try.
class-n-pupils = { $n } { $n ->
        [one] pupil
       *[other] pupils
    }
class-attempt = Attempt
class-attempt-number = attempt { $n }
class-word-removed = removed
class-first-try = First try
class-on-retry = On a retry
class-all-words = Words in all
class-time = Finished
class-missed-by = Missed by
class-legend = The hardest words come first. ✓ guessed, with the number of misses and hints; ↻ guessed on a retry; ✗ missed. A pupil who plays a word again counts once, by the first attempt.
class-on-trust = Results are on trust. Nothing checks who played: a pupil can give any name or forge a link. Use them for practice, not for marks.
class-played-here = Someone has played this challenge on this device.
class-new-player = I am a new player
class-same-player = That was me: go on

## Hangman: teams

teams-title = Teams
teams-players = Players
teams-words = Words
teams-wheel = Wheel
teams-on = On
teams-off = Off
teams-word-count = Words in a round
teams-team-n = Team { $n }
teams-computer-n = Computer { $n }
teams-name-n = Name of player { $n }
teams-seat-n = Who is player { $n }
teams-remove-n = Remove player { $n }
teams-add-player = Add a player
teams-seat-human = Person
teams-seat-easy = Easy computer
teams-seat-solver = Strong computer
teams-from-list = From a list
teams-from-set = A class set
teams-from-host = A host types
teams-timer = Timer
teams-n-seconds = { $n } s
teams-clues = Clues
teams-projector = Projector
teams-leave-projector = Leave the projector
teams-start = Start
teams-rules = A hit scores and keeps the turn, and a miss passes it. Name the whole word wrongly, and you are out until the next one.
teams-round-closed = The round is closed.
teams-new-round = New round
teams-word-n-of = Word { $n } of { $count }
teams-see-result = See the result
teams-next-word = Next word
teams-open-cell = Open the cell
teams-open-cell-n = Open cell { $n }
teams-spin = Spin
teams-clue = Clue
teams-skip = Skip turn
teams-reveal = Reveal
teams-undo = Undo
teams-spinning = The wheel is spinning…
teams-loading = The computer is loading its dictionary…
teams-key-space = Space
teams-turn-of = { $name } to play
teams-word-won = { $name } got it!
teams-word-not-won = Nobody got it
teams-spin-to-start = Spin the wheel, or name the word.
teams-name-a-letter = Name a letter, or the whole word.
teams-spun-points = { $n } points a cell. Name a letter.
teams-spun-zero = Zero! { $name } loses the turn.
teams-spun-bankrupt = Bankrupt! { $name } loses every point.
teams-spun-double = ×2! A hit doubles your score.
teams-spun-plus = Plus! Choose any cell: ← →
teams-bankrupt-letter = B
teams-passed = { $name } loses the turn.
teams-revealed = The word is revealed.
teams-opened = { $guess } is open.
teams-hit = { $guess } is right: +{ $n }.
teams-miss = There is no { $guess }.
teams-wrong-word = Not { $guess }. { $name } is out.
teams-out = out
teams-scores = Scores
teams-round-won = { $name } wins!
teams-round-drawn = A draw: { $name }
teams-whole-word = The whole word
teams-name-it = Name it
teams-secret-word = The secret word or phrase
teams-show-word = Show what I type
teams-invalid-word = The word needs a letter. It and its clue may each have up to { $max } characters.

## Hangman: Solver

hangman-solver-pattern-example = _a__e
hangman-solver-board-cleared = The board is cleared.
hangman-solver-length = Length
hangman-solver-hit-tap-cells-then = A hit: tap its cells, then the letter. A miss: tap the letter alone.
hangman-solver-now-tap-letter-goes = Now tap the letter that goes there.
hangman-solver-guess-letter = Guess { $letter }.
hangman-solver-no-lives-left = These misses have used up every life. If your game has more, change “Lives” below.
hangman-solver-no-letters-left-try = No letters are left to try.
hangman-solver-the-word-is-complete = The word is complete.
hangman-solver-offensive-words-counted-but = { $n } offensive { $n ->
        [one] word is
       *[other] words are
    } counted but not shown.

## Place names

names-cover-towns = Rodenburg Kilmarvan
names-remove-name = Remove { $name }
names-copy-all = Copy all
names-favourite-name = Favourite: { $name }
names-favourite-removed = “{ $name }” is no longer a favourite.
names-favourites = Favourites
names-starts-with = Starts with
names-ends-with = Ends with
names-source-such-de-or = Source, such as de or de:70,ie:30
names-temperature = Temperature
names-place-names = Place names
names-invent-towns-sound-german = Invent towns that sound German, Irish or Brazilian but are on no map. Then put them on a map of your own.
names-invent-names = Invent names
names-generate = Generate
names-number-of-names = Number of names
names-pieces = Pieces
names-smoothed = Smoothed
names-classic = Classic
names-model = Model
names-order-letters-remembered = Order: letters remembered
names-familiar-to-wild = Familiar to wild
names-paste-a-list = Paste a list…
names-in-the-style-of = In the style of
names-blended-with = Blended with
names-share = Share
names-blend = + Blend
names-history-and-fantasy = History and fantasy
names-countries = Countries
names-feature = Names for
names-feature-town = Towns
names-feature-river = Rivers
names-feature-lake = Lakes
names-feature-mountains = Mountains
names-feature-sea = Seas
names-feature-realm = Realms
names-multi-word = Several words
names-multi-word-only = Only
names-multi-word-never = Never
names-source-size = Source size
names-all-entries = The whole list
names-best-known-entries = The { $n } best known
names-number-of-best-known = Number of best-known entries to use
names-own-list = Own list
names-in-russian = { $country } (in Russian)
names-in-latin-script = { $country } (in Latin script)
names-paste-names-learn-from = Paste the names to learn from, one a line. A hundred or more work best.
names-there-is-no-source = There is no source “{ $id }”. Use a country’s code, such as de or jp, or a culture, such as norse.
names-apply-list = Use this list
names-list-too-long = This list has { $actual } characters, and may have up to { $max }. Shorten it, or add it under My lists.
names-names-to-learn-from = Names to learn from

## Place names: Explore

names-explore-letter-by-letter = Letter by letter
names-explore-orders-1-to-5 = Length of memory
names-explore-what-is-rejected = What is rejected
names-explore-recognisability = Countries compared
names-explore-real-or-invented = Real or invented?
names-explore-orders-compared-one-list = Orders are compared on one list: { $name }.
names-explore-how-many-letters-should = How many letters should the model remember?
names-explore-classic-model-predicts-unseen = The classic model predicts unseen names best at order { $order }, with { $bits } bits a letter; at order 5, { $copies } of its names are copies. Smoothing does best at order { $smoothed_order }, with { $smoothed_bits } bits.
names-explore-order = Letters remembered
names-explore-bits-a-letter = Bits a letter
names-explore-copies = Copies
names-explore-raw-samples = Raw samples
names-explore-other-samples = Other samples
names-explore-bits-measure-model-surprise = Bits measure the model’s surprise at real names that it has not seen, so fewer are better. Each tenth of the list is predicted from the other nine. The classic model is made to keep 1% for letters that it thinks impossible, or its surprise would be infinite. Copies are counted among 1,000 raw names.
names-explore-source-real-names-those = { $source }. The real names are those of its lesser-known places. “Invented” means that the list has no such name; some village may still bear it.
names-explore-quiz-question = Real or invented?
names-explore-name-of = Name { $k } of { $n }
names-explore-real = Real
names-explore-invented = Invented
names-explore-coin-would-get-about = A coin would get about half.
names-explore-of-right = { $right } of { $n } right
names-explore-right = Right
names-explore-wrong = Wrong
names-explore-invented-nearest-real-name = invented; the nearest real name is { $name }
names-explore-verdict-real = real
names-explore-choose = Choose…
names-explore-five-in-russian = Five in Russian
names-explore-five-in-latin-script = Five in Latin script
names-explore-compare = Compare
names-explore-add-a-source = Add a source
names-explore-half-each-list-teaches = Half of each list teaches the generator, and the other half a classifier, which then sorts 500 invented names and the generator’s real ones. Invented names can beat real ones by being more typical. Sources in different scripts are never confused. Judged by ear, the classic model’s names have been ranked German, Irish, Russian and Brazilian, then Chinese.
names-explore-whose-names-easiest-recognise = Whose names are the easiest to recognise?
names-explore-leads-invented-names-recognised = { $first } leads, with { $best } of its invented names recognised. Last comes { $last }, with { $worst }. The average is { $invented }, against { $real } for real names.
names-explore-side-by-side = The sources side by side
names-explore-recognised = Recognised
names-explore-junk = Junk
names-explore-variety = Variety
names-explore-quality-legend = Copies and junk are counted among 1,000 names before the filters remove them: a copy is at most one letter from a real name, and junk has any other fault. Variety is the share of different names in 50 batches of 20.
names-explore-names-recognised = Names recognised
names-explore-invented-series = Invented
names-explore-real-series = Real
names-explore-what-invented-names-taken = What the invented names were taken for
names-explore-made-from = Made from
names-explore-draw-again = Draw again
names-explore-what-filters-reject = What do the filters reject?
names-explore-names-from-raw-model = Of { $drawn } names from the raw model, { $passed } pass. The commonest fault is { $fault }.
names-explore-rejected-names = Rejected names
names-explore-fault = Fault
names-explore-examples = Examples
names-explore-some-that-passed = Some that passed
names-explore-each-name-counted-under = Each name is counted under its first fault. With the filters on, the generator draws again until it has a name that passes.
names-explore-another-name = Another name
names-explore-how-name-made = How is a name made?
names-explore-chance-of-each-letter = The chance of each next letter
names-explore-end = end
names-explore-step-n-letter = Step { $n }: { $letter }
names-explore-back = Back
names-explore-next-letter = Next letter
names-explore-press-any-letter-take = Press any letter to take it instead. These are the model’s own probabilities, before temperature and filters. A hollow bar is a letter that the source never has after the last two, which the filters rule out.
names-explore-source-never-letter-here = The source never has this letter here.
names-explore-one-letter-time-lot = One letter at a time, by lot. The first is “{ $letter }”, which had a chance of { $chance }.
names-explore-model-remembers-draws-which = The model remembers “{ $context }” and draws “{ $letter }”, which had a chance of { $chance }.
names-explore-the-name-ends-here = The name ends here. { $name } is real, so the filters would reject it.
names-explore-name-ends-here-chance = The name ends here, with a chance of { $chance }. { $name } is { $n } { $n ->
        [one] edit
       *[other] edits
    } from the nearest real name, { $nearest }.

## Place names: Generate

names-generate-nearest-real = nearest real: { $name }
names-generate-edits-from = { $n } { $n ->
        [one] edit
       *[other] edits
    } from { $name }
names-generate-more-like = More like { $name }
names-generate-found-only = Found only { $n }. { $why }
names-generate-list-only-names-new = The list has only { $n } { $n ->
        [one] name
       *[other] names
    }, so the new ones will sound much alike. A hundred or more work best.
names-generate-copy-name = Copy { $name }
names-generate-n-names-first = { $n } { $n ->
        [one] name
       *[other] names
    }. { $first }
names-generate-generate = Generate
names-generate-shape-the-names = Shape the names
names-generate-shape-the-names-constraints = Shape the names: { $n } { $n ->
        [one] constraint
       *[other] constraints
    }
names-generate-as-usual = As usual
names-generate-filter-out-copies-junk = Filter out copies and junk
names-generate-shown-names-excluded = New names are running out. Those already shown in this visit ({ $n }) are never repeated.
names-generate-start-over = Start over
names-generate-contains = Contains
names-generate-excludes = Excludes
names-generate-shortest = Shortest
names-generate-longest = Longest
names-generate-regular-expression = Regular expression
names-generate-in-a-pattern = Separate several beginnings or endings with commas. In a pattern, ? is any letter, @ a vowel, # a consonant and * any run of letters.
names-generate-clear-the-constraints = Clear the constraints
names-generate-more-settings = More settings
names-generate-how-many = How many
names-generate-names-like = Names like { $name }
names-generate-any-names = Any names

## Place names: World

names-world = World
names-world-new-world = New world
names-world-my-worlds = My worlds
names-world-title = Title
names-world-untitled = Untitled world
names-world-delete = Delete
names-world-deleted = “{ $name }” is deleted.
names-world-undo = Undo
names-world-redo = Redo
names-world-step-conflict = This step would overwrite a later change from another tab. Undo that change first: there, or here after a reload.
names-world-unchanged = The world is unchanged. { $causes }
names-world-not-created = The world could not be made. { $causes }
names-world-partly-renamed = Some names stay as they were. { $causes }
names-world-culture-failed = Culture { $n }: { $cause }
names-world-list-exhausted = The list is too short to give enough new names.
names-world-new-land = New land
names-world-n-names = Names in this world: { $n }
names-world-n-unnamed = Still without a name: { $n }. Give their culture a longer list, or type their names.
names-world-n-restored = Worlds added: { $n }.
names-world-cultures = Cultures
names-world-cultures-such-as = Cultures, such as de; ie:70,no:30
names-world-culture-n = Culture { $n }
names-world-add-culture = Add a culture
names-world-remove-culture = Remove
names-world-people-in-each = People in each
names-world-invent-people = Invent people’s names too
names-world-people-names = People’s names
names-world-given-names = Given names
names-world-family-names = Family names
names-world-whatever-suits = Whatever suits
names-world-like-towns = Invented, like the towns
names-world-all-names = All the names
names-world-realm = Realm
names-world-towns = Towns
names-world-reroll-name = Reroll { $name }
names-world-lock-name = Lock { $name }
names-world-new-names = New names
names-world-the-map = The map. Its names are listed below.
names-world-shape = Shape
names-world-island = Island
names-world-continent = Continent
names-world-archipelago = Archipelago
names-world-coast = Coast
names-world-n-kilometres = { $n } km
names-world-rivers = Rivers
names-world-lakes = Lakes
names-world-mountains = Mountains
names-world-sea = Sea
names-world-people = People
names-world-rename = Rename
names-world-name = Name
names-world-save-name = Save
names-world-type-a-name = Type a name.
names-world-name-too-long = A name may have up to { $n } characters.
names-world-name-taken = This world already has “{ $name }”.
names-world-star-names = Names that you star under Generate are offered here.
names-world-download = Download
names-world-name-bases = Name bases for Azgaar
