// The command line's help text and output labels.

import type { Language } from "../node.js";

export type Labels = typeof en;

const en = {
  help: `Usage: bukva COMMAND LIST [OPTION...]

LIST is a file, - for standard input, a bundled list such as ru-cities or en-words,
or a source of towns such as de, fr-ru or norse.

  lists     The bundled lists and sources
  chain     The longest chain, the letters on which games end, and who wins
              --skip LETTERS  --countries RU,BY  --min-population N  --budget STEPS
            --after NAME: good replies
              --used NAME,NAME
            --play: a game against the computer
              --level child|beginner|amateur|enthusiast|friendly|casual|hostile|perfect
              --vocabulary N  --start LETTER  --step-back  --seed N
  hangman   --pattern _a__a: the next guess
              --misses oe  --strategy NAME  --lives N  --seed N
            --hardest: the hardest words
              --lives N  --seed N
            --play: guess the computer's word
              --topic animals  --host easy|normal|hard|evil|equilibrium  --lives N  --seed N
            --daily: guess the daily word
              --date 2026-01-31  --lives N
  names     New names in the style of the list, one a line
              --count N  --seed N  --starts-with Ro  --ends-with burg
              --contains TEXT  --excludes TEXT  --pattern "B@#*n"
              --min-length N  --max-length N  --temperature 0.8
              --feature town|river|lake|mountains|sea|realm  --multi-word yes|no
              --kind pieces|smoothed|classic  --order N
  world     A map with its names, for 1 to 5 lists
              --towns N  --people N  --shape island|continent|archipelago|coast
              --svg FILE  --seed N  --kind NAME  --order N
  check     How the list was read, and what is odd in it

For every command:
  --json            Print one JSON value and nothing else
  --lang en|ru      The language of messages

For every LIST:
  --language TAG    The language of the list, such as es or tr
  --encoding NAME   The file's encoding, if it is misread
  --sheet NAME|N    The sheet of a workbook, from 1; likewise --base for name bases
  --column NAME|N   The column of the words, from 1; likewise --clue-column
  --header yes|no   Whether the first row names the columns
  --layout NAME     lines, table or separated; --separator TEXT divides the cells
  --first N         Use only the first entries`,

  formatProvenLongest: (length: number, entryCount: number) =>
    `The longest chain is proven: ${length} of ${entryCount}.`,
  formatBoundedLongest: (length: number, upperBound: number) =>
    `The longest chain found has ${length}. None has more than ${upperBound}.`,
  ranking: "The letters, from the one on which games end most often:",
  rankingHeadings: ["Letter", "Start", "End", "Who moves", "By saying"],
  outcomes: { win: "wins", loss: "loses", unknown: "unknown" },
  replyHeadings: ["Ends on", "Answers left", "Outcome", "Replies"],
  noReplies: "No reply is left.",

  formatCommandHelp: (commands: string) => `Commands: ${commands}`,
  chainGame: {
    anyWord: "Start with any name. Each next one starts on the last letter of the one before.",
    formatTurn: (letters: string, wordCount: number) => `Your letter is “${letters}” (${wordCount} left).`,
    formatComputerMove: (move: string) => `Computer: ${move}`,
    formatSuggestions: (words: string) => `Did you mean ${words}?`,
    insist: "If it exists, type it again with ! in front.",
    formatHint: (hint: string) => `Hint: ${hint}`,
    noHint: "There is no hint.",
    formatExhaustedLetter: (letters: string) => `Nothing is left on “${letters}”.`,
    exits: {
      stumped: "The computer knows no answer.",
      resigned: "You resigned.",
      timeout: "Time is up.",
      "fatal-ending": "The word ends in ん.",
    },
    win: "You win!",
    loss: "The computer wins.",
    formatLength: (moveCount: number) => `Length of the chain: ${moveCount}.`,
  },
  hangmanGame: {
    rules: "Type a letter or the whole word.",
    formatDailyTitle: (number: number) => `Daily word ${number}`,
    formatBoard: (pattern: string, lives: number, misses: string) =>
      `${pattern}   Lives: ${lives}${misses && `   Misses: ${misses}`}`,
    formatTopics: (topics: string) => `Its topics are: ${topics}.`,
    noClue: "There is no clue.",
    win: "You win!",
    loss: "No lives are left.",
    formatAnswer: (word: string) => `The word is “${word}”.`,
    unfinished: "The word is not solved.",
  },

  listHeadings: ["List", "Contents"],
  clueListTitle: "Clues for hangman",
  sourceHeadings: ["Source", "Towns of", "With a script"],
  cultureTitle: "a culture",
  peopleLists: "People, as people-ID-given and people-ID-family:",

  formatSeed: (seed: number) => `Seed: ${seed}`,
  placeHeadings: ["Name", "Feature", "List", "x", "y"],
  features: {
    realm: "realm",
    capital: "capital",
    town: "town",
    river: "river",
    lake: "lake",
    mountains: "mountains",
    sea: "sea",
    person: "person",
  },

  formatGuess: (letter: string) => `Guess: ${letter}`,
  nothingToGuess: "No letter is left to guess.",
  formatCandidateCount: (count: number) => `Words that fit (${count}):`,
  letterHeadings: ["Letter", "Words"],
  hardestHeadings: ["Word", "Lost", "Games"],
  noHardWords: "No word is lost more than half the time. Try fewer --lives.",

  propertyNames: {
    entries: "Entries",
    encoding: "Encoding",
    layout: "Layout",
    sheet: "Sheet",
    cells: "Cells",
    duplicates: "Repeats",
    skipped: "Skipped",
    alphabet: "Letters",
    deadEnds: "Letters that start no entry",
    otherScriptEntries: "In another script",
  },
  cellOutcomes: { entries: "entries", details: "details", headers: "headers", unused: "unused", skipped: "skipped" },
  columnHeadings: ["Column", "Name", "Role", "First value"],
  skippedHeadings: ["Line", "Skipped", "Why"],
};

const ru: Labels = {
  help: `Вызов: bukva КОМАНДА СПИСОК [ПАРАМЕТР...]

СПИСОК — это файл, - для стандартного ввода, встроенный список, например ru-cities
или ru-nouns, или источник названий, например de, fr-ru или norse.

  lists     Встроенные списки и источники
  chain     Самая длинная цепочка, буквы, на которых кончается игра, и кто выигрывает
              --skip БУКВЫ  --countries RU,BY  --min-population N  --budget ШАГИ
            --after СЛОВО: хорошие ответы
              --used СЛОВО,СЛОВО
            --play: игра с компьютером
              --level child|beginner|amateur|enthusiast|friendly|casual|hostile|perfect
              --vocabulary N  --start БУКВА  --step-back  --seed N
  hangman   --pattern _о__а: следующая буква в виселице
              --misses еи  --strategy ИМЯ  --lives N  --seed N
            --hardest: самые трудные слова
              --lives N  --seed N
            --play: отгадать слово компьютера
              --topic animals  --host easy|normal|hard|evil|equilibrium  --lives N  --seed N
            --daily: отгадать слово дня
              --date 2026-01-31  --lives N
  names     Новые названия в духе списка, по одному в строке
              --count N  --seed N  --starts-with Ро  --ends-with бург
              --contains ТЕКСТ  --excludes ТЕКСТ  --pattern "Б@#*н"
              --min-length N  --max-length N  --temperature 0.8
              --feature town|river|lake|mountains|sea|realm  --multi-word yes|no
              --kind pieces|smoothed|classic  --order N
  world     Карта с названиями, по 1–5 спискам
              --towns N  --people N  --shape island|continent|archipelago|coast
              --svg ФАЙЛ  --seed N  --kind ИМЯ  --order N
  check     Как прочитан список и что в нём странного

Для любой команды:
  --json            Вывести одно значение JSON и больше ничего
  --lang en|ru      Язык сообщений

Для любого СПИСКА:
  --language ТЕГ    Язык списка, например es или tr
  --encoding ИМЯ    Кодировка файла, если он прочитан неверно
  --sheet ИМЯ|N     Лист книги, считая с 1; так же --base для наборов названий
  --column ИМЯ|N    Столбец со словами, считая с 1; так же --clue-column
  --header yes|no   Есть ли в первой строке названия столбцов
  --layout ИМЯ      lines, table или separated; --separator ТЕКСТ разделяет ячейки
  --first N         Взять только первые записи`,

  formatProvenLongest: (length, entryCount) => `Самая длинная цепочка доказана: ${length} из ${entryCount}.`,
  formatBoundedLongest: (length, upperBound) =>
    `Длина найденной цепочки — ${length}. Длиннее ${upperBound} цепочек нет.`,
  ranking: "Буквы, начиная с той, на которой игра кончается чаще всего:",
  rankingHeadings: ["Буква", "В начале", "В конце", "Кто ходит", "Ход"],
  outcomes: { win: "выигрывает", loss: "проигрывает", unknown: "неизвестно" },
  replyHeadings: ["В конце", "Осталось ответов", "Исход", "Ходы"],
  noReplies: "Ответов не осталось.",

  formatCommandHelp: (commands) => `Команды: ${commands}`,
  chainGame: {
    anyWord: "Начните с любого слова. Каждое следующее начинается на последнюю букву предыдущего.",
    formatTurn: (letters, wordCount) => `Вам на «${letters}» (осталось: ${wordCount}).`,
    formatComputerMove: (move) => `Компьютер: ${move}`,
    formatSuggestions: (words) => `Может быть, ${words}?`,
    insist: "Если такое слово есть, повторите его с «!» в начале.",
    formatHint: (hint) => `Подсказка: ${hint}`,
    noHint: "Подсказки нет.",
    formatExhaustedLetter: (letters) => `На «${letters}» ничего не осталось.`,
    exits: {
      stumped: "Компьютер не знает ответа.",
      resigned: "Вы сдались.",
      timeout: "Время вышло.",
      "fatal-ending": "Слово кончается на ん.",
    },
    win: "Вы победили!",
    loss: "Победил компьютер.",
    formatLength: (moveCount) => `Длина цепочки: ${moveCount}.`,
  },
  hangmanGame: {
    rules: "Введите букву или слово целиком.",
    formatDailyTitle: (number) => `Слово дня № ${number}`,
    formatBoard: (pattern, lives, misses) => `${pattern}   Жизней: ${lives}${misses && `   Промахи: ${misses}`}`,
    formatTopics: (topics) => `Есть темы: ${topics}.`,
    noClue: "Описания нет.",
    win: "Вы победили!",
    loss: "Жизней не осталось.",
    formatAnswer: (word) => `Загадано слово «${word}».`,
    unfinished: "Слово не отгадано.",
  },

  listHeadings: ["Список", "Содержание"],
  clueListTitle: "Описания слов для виселицы",
  sourceHeadings: ["Источник", "Чьи города", "С указанием алфавита"],
  cultureTitle: "культура",
  peopleLists: "Имена и фамилии, в виде people-ID-given и people-ID-family:",

  formatSeed: (seed) => `Зерно (--seed): ${seed}`,
  placeHeadings: ["Название", "Объект", "Список", "x", "y"],
  features: {
    realm: "страна",
    capital: "столица",
    town: "город",
    river: "река",
    lake: "озеро",
    mountains: "горы",
    sea: "море",
    person: "человек",
  },

  formatGuess: (letter) => `Назовите букву: ${letter}`,
  nothingToGuess: "Называть больше нечего.",
  formatCandidateCount: (count) => `Подходящие слова (${count}):`,
  letterHeadings: ["Буква", "Слов"],
  hardestHeadings: ["Слово", "Проиграно", "Партий"],
  noHardWords: "Нет слов, на которых проигрывают чаще, чем в половине партий. Уменьшите --lives.",

  propertyNames: {
    entries: "Записей",
    encoding: "Кодировка",
    layout: "Формат",
    sheet: "Лист",
    cells: "Ячейки",
    duplicates: "Повторов",
    skipped: "Пропущено",
    alphabet: "Буквы",
    deadEnds: "Буквы, с которых ничто не начинается",
    otherScriptEntries: "С буквами другого алфавита",
  },
  cellOutcomes: {
    entries: "записи",
    details: "сведения",
    headers: "заголовки",
    unused: "не использованы",
    skipped: "пропущены",
  },
  columnHeadings: ["Столбец", "Название", "Роль", "Первое значение"],
  skippedHeadings: ["Строка", "Пропущено", "Причина"],
};

export const LABELS: Record<Language, Labels> = { en, ru };
