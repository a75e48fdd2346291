## Shared by several screens

common-bring-back = Вернуть
common-png-refused = Эта страница не разрешает создать PNG. Скачайте SVG.
common-pages-language = ru
common-embed-this = Вставить на сайт
common-share-the-result = Поделиться результатом
common-close = Закрыть
common-sound = Звук и вибрация
common-list-not-here = Список, которого нет в этом браузере
common-words-of-the-link = Слова из ссылки
common-start-again = Начать заново
common-download-csv = Скачать CSV
common-words = Слов
common-rank = Место
common-undo = Отменить ход
common-review = Разбор партии
common-play-again = Сыграть ещё
common-your-word = Ваше слово
common-wikipedia = Википедия
common-start = Начать
common-clear = Очистить
common-pattern = Шаблон
common-space = пробел
common-text = Текст
common-preview = Предпросмотр
common-mode = Режим
common-word-games-played-solved = Игры в слова и их решения
common-my-lists = Мои списки
common-cancel = Отмена
common-progress = Ход работы
common-zoom-in = Приблизить
common-zoom-out = Отдалить
common-zoom-reset = Вернуть карту на место
common-link-damaged = Ссылка дошла не целиком или была изменена. Попросите прислать её ещё раз.
common-link-over-limit = В ссылке больше данных, чем принимает Буква. { $cause }
common-out-of-range = «{ $field }»: допустимо от { $min } до { $max }, а указано { $actual }.
common-what-choose-cell-arrow = { $what }. Клетку можно выбрать стрелками.
common-chart-arrow-keys = { $what }. Значения можно прочитать стрелками влево и вправо.
common-browser-refused-copy = Браузер не дал скопировать.
common-previous-month = Предыдущий месяц
common-next-month = Следующий месяц
common-copied = Скопировано
common-copy-the-link = Скопировать ссылку
common-there-is-no-chart = Графика «{ $chart }» нет. Есть такие: { $known }.
common-questions = Вопросы
common-random-seed = Номер варианта
common-play = Игра
common-solver = Подсказчик
common-explore = Исследование
common-dictionary = Словарь
common-show-more-left = Показать ещё (осталось { $n })
common-working-done = Считаем… { $done }
common-loading = Загрузка…
common-loading-list-tail = Загружается остальная часть списка…
common-cancelled = Отменено.
common-try-again = Повторить

## The language of a list

letters-language-of-words = Язык слов
letters-no-language = Не указан
letters-use-suggested = Похоже на { $language }: взять его алфавит
letters-no-dictionary-to-review = Словаря для языка этих слов здесь нет, так что сравнить ваши ходы не с чем.
letters-save-copy = Сохранить копию с этим языком
letters-copy-saved = Копия сохранена под названием «{ $name }».

## The page’s frame

shell-work-displaced = То, что у вас здесь было, заменено.
shell-reset-settings = Сбросить настройки
shell-light-theme = Светлая тема
shell-dark-theme = Тёмная тема
shell-skip-to-content = К содержимому
shell-bukva = Буква
shell-from-the-start = Обо всём по порядку:
shell-menu = Меню
shell-daily-puzzle = Задача дня
shell-analysis = Анализ
shell-main = Разделы
shell-everything-runs-browser = Всё работает прямо в вашем браузере.
shell-embed-in-your-site = Вставить на свой сайт
shell-about-and-credits = О проекте и источниках
shell-storage-unsaved = Не сохранено: { $names }. Хранилище браузера заполнено или недоступно, и эти изменения пропадут, когда вы закроете страницу. Их можно записать в резервную копию в «Моих списках».
shell-storage-invalid = Изменение отклонено ({ $name }). { $cause }
shell-storage-unavailable = Хранилище браузера недоступно или не читается, поэтому сохранённое раньше не показано.
shell-storage-later-version = Часть записей сохранена более новой версией Буквы. Обновите страницу, чтобы их увидеть.
shell-category-favourites = избранное
shell-category-results = результаты
shell-category-games = партии
shell-category-sets = наборы для класса
shell-category-worlds = миры
shell-category-progress = атлас и карточки
shell-category-other = настройки и черновики
shell-one-saved-record-could = Одну запись не удалось прочитать; она сохранена отдельно. Всё остальное цело.
shell-dismiss = Понятно
shell-link-made-later-version = Эта ссылка создана более новой версией «Буквы». Перезагрузите страницу, чтобы обновить её.
shell-about = О проекте
shell-embed = Вставить на сайт
shell-no-such-page = Такой страницы нет
shell-back-to-the-games = Вернуться к играм
shell-no-mode = Режима «{ $mode }» нет. Есть такие: { $known }.

## Daily games

daily-yesterday-unfinished = Вчерашняя игра не закончена.
daily-yesterdays-game = Вчерашняя игра
daily-new-game-is-out = Это вчерашняя игра. Уже есть новая.
daily-outside-streak = Это игра прошедшего дня, в серию она не идёт.
daily-todays-game = Сегодняшняя игра
daily-next-game-at-midnight = Новая игра появится в полночь.
daily-your-days = Ваши дни
daily-choose-missed-day = Выберите пропущенный день, чтобы сыграть.
daily-played-late = вне серии

## Home

home-today = Сегодня
home-unfinished = Недоигранные партии
home-unfinished-empty = Здесь появится отложенная партия.
home-articles = Как это устроено
home-daily-new = Ещё не сыграно
home-daily-begun = Начато
home-daily-begun-yesterday = Начато вчера
home-daily-solved = Решено
home-daily-not-solved = Не решено
home-streak = { $n } { $n ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
home-chain-puzzle = Цепочка городов № { $number }
home-daily-word = Слово дня № { $number }
home-guesses = Сделано ходов: { $n }
home-a-challenge = Слова от друга
home-chain-article = Как выиграть в города
home-hangman-article = Самое трудное слово в виселице
home-names-article = Как машина придумывает город
home-three-old-games-real = Три старые игры на настоящих словарях: русском, английском или вашем собственном. Сначала сыграйте, а потом загляните в математику.

## About

about-places-their-names-populations = Населённые пункты: названия, население и координаты.
about-translations-of-place-names = Переводы названий. Продукт включает данные GeoLite2, созданные MaxMind.
about-russian-nouns-from-project = Русские существительные, собранные участниками проекта.
about-english-words-kevin-atkinson = Английские слова, собранные Кевином Аткинсоном и его соавторами.
about-korean-nouns = Корейские существительные из словарей Национального института корейского языка.
about-japanese-nouns-from-nara = Японские существительные из словаря Института науки и технологий Нары и ICOT.
about-how-familiar-each-word = Частоты слов; автор — Робин Спир. В их основе Google Books Ngrams, Leeds Internet Corpus, Википедия, ParaCrawl, OpenSubtitles, Twitter и свободно доступные списки SUBTLEX Марка Брисбарта и его коллег.
about-english-clues = Толкования для английских подсказок; Принстонский университет. Большую часть переписала для детей языковая модель.
about-russian-clues = Толкования для русских подсказок; авторы — участники Викисловаря. Большую часть переписала для детей языковая модель.
about-names-of-people = Имена и фамилии для жителей придуманных миров.
about-names-of-countries = Названия стран для чтения списков.
about-world-map-public-domain = Карта мира: общественное достояние, в обработке world-atlas Майкла Бостока.
about-licence = {" "}Лицензия:{" "}
about-about-bukva = О проекте
about-bukva-russian-letter = «Буква» играет в три игры со словами и выясняет, что о них можно доказать.
about-your-data = Ваши данные
about-lists-games-favourites-stay = Списки, партии и избранное остаются в вашем браузере. Здесь нет учётных записей, куки и счётчиков, а к другим сайтам «Буква» обращается, только когда вы сами запускаете импорт из Википедии. После первого посещения она работает без интернета — с теми словарями, которые вы уже открывали.
about-sources = Источники
about-dictionaries-adapted-from-open = Словари составлены из открытых данных. Мы отфильтровали, упорядочили и исправили их. Исправления и пометки знакомых и грубых слов сделаны языковой моделью, поэтому ошибки возможны.
about-bukva-code-under-mit = Код «Буквы» распространяется по лицензии MIT или Apache 2.0, словари — по CC BY-SA 4.0.{" "}
about-credits-for-each-file = Источники каждого файла

## Embed

embed-script = Скрипт
embed-iframe = Iframe
embed-the-reader = Как у читателя
embed-light = Светлая
embed-dark = Тёмная
embed-embed-game-site = Игра на вашем сайте
embed-choose-game-solver-or = Выберите игру, подсказчик или отдельный график и вставьте в свою страницу две строки. Без регистрации и без слежки за читателями.
embed-all-of-them = Все
embed-game = Игра
embed-chart = График
embed-chart-alone = Только график, без заголовка и текста
embed-most-rows = Строк, не больше
embed-default = По умолчанию
embed-as-the-page = Как у страницы
embed-language = Язык
embed-theme = Оформление
embed-one-line-or-commas = По одному в строке или через запятую
embed-or-address-list = Или адрес списка
embed-use-your-own-words = Свои слова
embed-words = Слова
embed-stored-list-missing = Список «{ $name }» хранится только в этом браузере, и читателям он недоступен. Чтобы получить код, вставьте его в раздел «Свои слова» или скачайте из «Моих списков», выложите на свой сайт и укажите адрес.
embed-pasted-list-missing = Вставленный вами список хранится только в этом браузере, и читателям он недоступен. Чтобы получить код, вставьте его ещё раз в раздел «Свои слова».
embed-several-lists-missing = В виджете может быть только один ваш список. Чтобы получить код, замените остальные встроенными.
embed-load-list-for-preview = Загрузить список по адресу
embed-world-missing = Этот код создаёт новый мир. Чтобы показать один из сохранённых, откройте его и нажмите «Вставить на свой сайт».
embed-fit-height-adds-script = Подгонять высоту (нужен скрипт)
embed-kind-of-code = Вид кода
embed-copy-the-code = Скопировать код
embed-choose-iframe-if-blog = Выберите iframe, если ваш блог вырезает скрипты.
embed-example-posts = Статьи, собранные из таких виджетов:

## My lists

lists-backup = Резервная копия
lists-clearing-browser-data-erases = Если очистить данные браузера, списки, избранное и статистика пропадут. Их можно сохранить в один файл, а заодно и перенести на другое устройство.
lists-save-a-backup = Сохранить копию
lists-restore-from-a-file = Восстановить из файла
lists-backup-holds-lists-favourites = В копии { $n } { $n ->
        [one] список
        [few] списка
       *[many] списков
    }, избранное и статистика.
lists-the-backup-was-read = Копия прочитана. Списков добавлено: { $added }, уже было: { $known }.
lists-backup-brought = Добавлено в избранное: { $favourites }, результатов: { $results }, партий: { $games }.
lists-backup-unreadable-records = Пропущено записей (повреждены, слишком велики или из более новой версии): { $n }. Сохраните файл.
lists-left-out-as-damaged = Пропущено из-за повреждений: { $names }.
lists-browser-storage-full-or = Хранилище браузера заполнено или недоступно, поэтому не удалось сохранить: { $names }.
lists-alphabet = Алфавит
lists-script-n-letters-letters = { $script }, { $n } { $n ->
        [one] буква
        [few] буквы
       *[many] букв
    }: { $letters }
lists-lengths = Длина
lists-shortest-longest-commonest = Наименьшая — { $min }, наибольшая — { $max }, чаще всего — { $usual }
lists-dead-ends = Тупиковые буквы
lists-in-another-script = Другой алфавит
lists-mixed-look-alike-letters = Буквы-двойники
lists-chart-of-lengths = График длин
lists-latin = Латиница
lists-cyrillic = Кириллица
lists-kana = Кана
lists-greek = Греческое письмо
lists-another-script = Другая письменность
lists-none = Нет
lists-some-entries-end-these = На эти буквы записи кончаются, но не начинаются: { $letters }
lists-n-entries-examples-more = { $n } { $n ->
        [one] запись
        [few] записи
       *[many] записей
    }: { $examples }{ $more }
lists-addis-ababa-is-there = Аддис-Абеба на месте.
lists-addis-ababa-is-missing = Аддис-Абебы нет.
lists-all-other-well-known = Другие известные города тоже.
lists-well-known-cities-list = Известных городов в списке { $found } из { $all }. Не хватает таких: { $missing }.
lists-addis-ababa-test = Тест Аддис-Абебы
lists-entries = Записей
lists-characters = Знаков
lists-choose-a-file = Выбрать файл
lists-pasted-words-cleared = Вставленные слова стёрты.
lists-or-drop-it-here = или перетащите его сюда
lists-text-csv-json-or = Текст, CSV, таблица (.xlsx, .xls, .ods), JSON, hunspell или экспорт из Anki, Quizlet и Azgaar; до 50 МБ
lists-or-paste-the-words = Или вставьте слова
lists-one-line-commas-or = По одному в строке, через запятую, «слово - подсказка» или ячейки из таблицы
lists-file-or-text = Файл или текст
lists-play-explore-every-game = Играйте во все игры со своими словами. Они хранятся в этом браузере и никуда не отправляются.
lists-add-a-list = Добавить список
lists-take-the-words-from = Откуда взять слова
lists-name = Название
lists-my-words = Мои слова
lists-download-the-list-instead = Скачать список файлом
lists-only-was-read = Прочитан только файл «{ $name }». Остальные добавьте по одному.
lists-cut-titles-comma-salem = Обрезать названия по запятой: «Сейлем, Орегон» станет «Сейлем»
lists-save-the-list = Сохранить список
lists-no-words-were-found = Слов не найдено.
lists-found-entries = { $n ->
        [one] Найдена
        [few] Найдены
       *[many] Найдено
    } { $n } { $n ->
        [one] запись
        [few] записи
       *[many] записей
    }.
lists-merged-repeats = { $n ->
        [one] Убран
        [few] Убраны
       *[many] Убрано
    } { $n } { $n ->
        [one] повтор
        [few] повтора
       *[many] повторов
    }.
lists-skipped-lines = { $n ->
        [one] Пропущена
        [few] Пропущены
       *[many] Пропущено
    } { $n } { $n ->
        [one] строка
        [few] строки
       *[many] строк
    }.
lists-skipped-lines-the-first = Пропущенные строки: первые { $n }
lists-skipped-lines-title = Пропущенные строки
lists-line = Строка
lists-why = Причина
lists-one-entry-a-line = По записи в строке
lists-a-table = Таблица
lists-entries-in-a-row = Записи подряд
lists-json = JSON
lists-hunspell = Hunspell
lists-comma = Запятая
lists-semicolon = Точка с запятой
lists-tab = Табуляция
lists-space = Пробел
lists-several-spaces = Несколько пробелов
lists-dash = Тире
lists-vertical-bar = Вертикальная черта
lists-detect = Определить
lists-encoding = Кодировка
lists-layout = Формат
lists-separator = Разделитель
lists-column = Столбец { $n }
lists-sheet = Лист
lists-colon = Двоеточие
lists-latitude = Широта
lists-longitude = Долгота
lists-not-used = Не нужно
lists-grid = Как прочитаны строки
lists-header-cell = Заголовок
lists-skipped-cell = Пропущено: { $reason }
lists-cells = Ячеек: { $n }
lists-cells-words = слов: { $n }
lists-cells-details = сведений: { $n }
lists-cells-headers = заголовков: { $n }
lists-cells-unused = не использовано: { $n }
lists-cells-skipped = пропущено: { $n }
lists-more-options = Другие настройки
lists-detect-again = Определить заново
lists-was-it-read-right = Список прочитан верно?
lists-this-is-right = Всё верно
lists-read-instead = Взять «{ $name }»
lists-it-is-a-word = Это запись
lists-it-is-a-header = Это заголовок
lists-keep-lines-whole = Не делить строки
lists-split-into-words = Разделить на записи
lists-split-into-columns = Разделить на столбцы
lists-name-bases = Наборы названий Azgaar
lists-name-base = Набор названий
lists-all-bases = Все сразу
lists-other = Другой…
lists-between-cells = Между ячейками
lists-between-rows = Между строками
lists-rows-end-with = Конец строки
lists-new-line = Перевод строки
lists-blank-line = Пустая строка
lists-entry = Запись
lists-clue = Подсказка
lists-topic = Тема
lists-country = Страна
lists-population = Население
lists-position = Координаты
lists-what-goes-with-the-words = Сведения о словах
lists-entries-with-a-clue = Записей с подсказкой: { $n } из { $all }.
lists-n-topics = Тем: { $n }.
lists-first-row-header = Первая строка — заголовок
lists-play-letters-their-own = Считать ä, é и ñ отдельными буквами
lists-no-lists-yet = Списков пока нет. Добавьте первый ниже.
lists-saved-lists = Сохранённые списки
lists-is-deleted = Список «{ $name }» удалён.
lists-save-the-name = Сохранить название
lists-delete-this-list = Удалить этот список? Вернуть его будет нельзя.
lists-yes-delete = Да, удалить
lists-keep-it = Оставить
lists-details = Подробнее
lists-rename = Переименовать
lists-export = Скачать
lists-delete = Удалить
lists-n-entries = { $n } { $n ->
        [one] запись
        [few] записи
       *[many] записей
    }
lists-record-cannot-read = Эта запись не читается. Скачайте то, что от неё осталось, добавьте список заново или восстановите резервную копию. Других списков это не касается.
lists-already-these-words-list = Эти слова у вас уже есть, вот в этом списке.
lists-saved-every-game-now = Сохранено. Теперь этот список есть во всех играх.

## My lists: Wikipedia

wiki-none = Не брать
wiki-1-level = 1 уровень
wiki-2-levels = 2 уровня
wiki-3-levels = 3 уровня
wiki-all-levels = Все уровни
wiki-language-or-wiki-address = Язык или адрес вики
wiki-category-or-link = Категория или ссылка на неё
wiki-capitals-in-europe = Столицы европейских государств
wiki-subcategories = Подкатегории
wiki-import = Загрузить
wiki-a-ready-made-choice = Готовый вариант
wiki-over-130-000-settlements = Больше 130 000 населённых пунктов из русской Википедии. Загрузка займёт несколько минут.
wiki-titles-so-far = Получено названий: { $n }.
wiki-wiki-not-answering-trying = Вики не отвечает; повторим через { $n } с.
wiki-import-stopped = Загрузка категории «{ $name }» остановлена.
wiki-import-finished = Категория «{ $name }» загружена, названий: { $n }. Список ещё не сохранён.
wiki-check-and-save = Проверить и сохранить
wiki-import-discarded = Загрузка категории «{ $name }» сброшена.
wiki-import-not-stored = Браузер не сохраняет загруженное. Сохраните или скачайте список, прежде чем закрыть или обновить страницу.
wiki-sent-a-page = Вместо названий с { $detail } пришла веб-страница. Проверьте соединение и продолжите.
wiki-resume = Продолжить
wiki-use-these-titles = Взять то, что есть
wiki-discard = Сбросить
wiki-no-mediawiki-answers-at = По адресу «{ $detail }» не нашлось MediaWiki. Укажите код языка, например «ru», или адрес api.php этой вики.
wiki-wiki-no-category-or = В этой вики нет категории «{ $detail }», или она пуста. Проверьте написание и заглавные буквы.
wiki-holds-no-articles-depth = В категории «{ $detail }» на этой глубине нет статей. Выберите больше уровней подкатегорий.
wiki-list-cannot-more-than = В списке не может быть больше 2 миллионов записей. Выберите меньше уровней подкатегорий.
wiki-the-wiki-is-overloaded = Вики перегружена. Продолжите через несколько минут.
wiki-could-not-reach = Нет связи с { $detail }. Проверьте соединение и адрес.
wiki-wiki-refused-request = Вики отклонила запрос: { $detail }

## Word chain

chain-proven-win = выигрыш доказан
chain-likely-win = скорее выигрыш
chain-proven-loss = проигрыш доказан
chain-likely-loss = скорее проигрыш
chain-estimated-chance = ваш шанс на победу: около { $chance }
chain-estimates-explained = Там, где перебор не дал ответа, шанс на победу оценён по 100 пробным партиям. Это не доказательство.
chain-review-fatal = Партия закончилась на { $number }‑м ходу ({ $name }): «{ $word }» кончается на ん.
chain-review-fatal-avoidable = Партия проиграна на { $number }‑м ходу ({ $name }): «{ $word }» кончается на ん, а можно было сказать «{ $better }».
chain-review-estimated-slip = По оценке, перелом случился на { $number }‑м ходу ({ $name }): после «{ $word }» шанс на победу упал с { $before } до { $after }. Сильнее выглядит «{ $better }».
chain-review-ends-in-n = кончается на ん — это проигрыш
chain-review-missed-win = упущен верный выигрыш: его сохранял ход «{ $word }»
chain-review-player-chance = { $name }: шанс на победу около { $chance }
chain-cover-cities = Москв*а* *А*мстерда*м* *М*адрид
chain-country = Страна
chain-none = нет
chain-countries-such-ru = Страны, например RU,BY
chain-word-chain = Города
chain-name-city-last-letter = Назовите город на последнюю букву предыдущего. Сыграйте с соперником любой силы и узнайте, какая буква побеждает.
chain-play-word-chain = Играть в города
chain-players-with-commas = Игроки, через запятую
chain-opponent = Соперник
chain-skipped-letters = Пропускать буквы
chain-any = Любое
chain-population-from = Население от
chain-merge-short-i = Считать Й за И
chain-i-after-short-i = После Й можно на И
chain-initial-sound = Правило начального звука: после 력 можно на 역
# The messages that show this one add the outer quotation marks.
chain-letter-or-alternate = { $letter }» или «{ $alternate }
chain-passed-over = Пропускается
chain-its-vowel = Как гласная
chain-long-mark = Знак ー в конце
chain-merge-voiced = Не различать し и じ
chain-whole-world = Весь мир

## Word chain: Explore

chain-explore-all-learnt = Всё выучено!
chain-explore-i-knew-it = Помню
chain-explore-ask-again-later = Повторить позже
chain-explore-recall-words = Вспомните { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }
chain-explore-turn-over = Перевернуть
chain-explore-flash-cards = Карточки
chain-explore-flash-cards-of-learnt = Карточки: выучено { $done } из { $all }
chain-explore-letter = Буква
chain-explore-words-start = { $kind ->
        [city] В начале названия
       *[word] В начале слова
    }
chain-explore-words-end = { $kind ->
        [city] В конце названия
       *[word] В конце слова
    }
chain-explore-danger-above-safest-letter = Насколько буква опаснее самой безопасной
chain-explore-how-danger-is-measured = Как измерена опасность
chain-explore-outcome-for-the-mover = Что ждёт того, кому ходить с этой буквы, при идеальной игре
chain-explore-letter-graph = Граф букв
chain-explore-how-does-game-use-up = Как партия расходует список?
chain-explore-entries-drawn = { $kind ->
        [city] Городов
       *[word] Слов
    } на рисунке
chain-explore-arrows-still-unused = Ещё не названные { $kind ->
        [city] города
       *[word] слова
    }: от первой буквы к последней
chain-explore-how-to-read-the-graph = Стрелка — это все { $kind ->
        [city] города
       *[word] слова
    }, которые ведут с одной буквы на другую. С каждым ходом по ней она тоньше, а исчерпанная становится пунктиром. Выделенные стрелки — возможные сейчас ходы, цветная — только что сделанный. С поблёкшей буквы выхода нет.
chain-explore-walk-uses-before-stuck = Это правило называет { $n } из { $all } и застревает на «{ $letter }».
chain-explore-walk-starts = Партия начинается с «{ $letter }». Ответов: { $left }.
chain-explore-walk-goes-on = { $word } ведёт на «{ $letter }». Осталось ответов: { $left }.
chain-explore-walk-is-stuck = { $word } ведёт на «{ $letter }», и ответить больше нечем.
chain-explore-run = Пуск
chain-explore-pause = Пауза
chain-explore-step-back = Назад
chain-explore-step-on = Шаг
chain-explore-move = Ход
chain-explore-all-letters = Все буквы
chain-explore-games-most-likely-end = При таком запасе партия вероятнее всего оборвётся на «{ $letter }»: на неё { $ends ->
        [one] кончается
        [few] кончаются
       *[many] кончаются
    } { $ends } { $kind ->
        [city] { $ends ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $ends ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }, а { $starts ->
        [one] начинается
        [few] начинаются
       *[many] начинаются
    } с неё { $starts }.
chain-explore-each-word-link-from = { $kind ->
        [city] Каждый город
       *[word] Каждое слово
    } — ссылка с первой буквы на последнюю, и ещё одна ссылка ведёт с каждой буквы на её «финиш». Оценка буквы — PageRank этого финиша. Если в русском списке ничего не пропускать, с большим отрывом победит «Ь».
chain-explore-end-on-the-letter = кончаются на букву
chain-explore-start-with-it = начинаются с неё
chain-explore-words-that = { $kind ->
        [city] Города
       *[word] Слова
    }, которые
chain-explore-none-no-letter-ends = Хватает на все: ни одна буква не стоит в конце { $kind ->
        [city] названий
       *[word] слов
    } чаще, чем в начале.
chain-explore-letters-end-more-words = У { $n } { $n ->
        [one] буквы
        [few] букв
       *[many] букв
    } из { $all } спрос выше предложения. Самый большой разрыв у «{ $letter }»: { $kind ->
        [city] городов
       *[word] слов
    } с ней в конце — { $ends }, а в начале — { $starts }.
chain-explore-no-word-list-starts = В этом списке ни { $kind ->
        [city] один город
       *[word] одно слово
    } не начинается и не кончается на «{ $letter }».
chain-explore-yes-list-games-most = Да: в этом списке партии чаще всего обрываются именно на «{ $letter }».
chain-explore-no-among-letters-end = Нет. Среди букв, на которых обрываются партии, «{ $letter }» лишь на { $rank }‑м месте из { $all }, а на первом — «{ $top }».
chain-explore-all-words-end-which = На «{ $letter }» кончается { $share } всех { $kind ->
        [city] городов
       *[word] слов
    } — так часто она и выпадает. Но буква иссякает, только если с неё мало что начинается: на каждые 100 { $kind ->
        [city] городов
       *[word] слов
    } с «{ $letter }» в конце приходится { $own } с ней в начале, а у самой опасной буквы — { $min }.
chain-explore-longest-chain-words-list = В самой длинной цепочке { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    } — { $share } списка. Доказано, что длиннее не бывает.
chain-explore-longest-chain-found-words = В самой длинной из найденных цепочек { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }. Перебор не закончен: доказано лишь, что больше { $bound } не бывает.
chain-explore-longest-chain = Самая длинная
chain-explore-kawakami-comparison = На своих японских списках Дайки Каваками охватил правилом «Больше всего ответов» 50% слов — против 46% у прежних методов. В этом списке то же правило даёт { $rule }, а самая длинная цепочка — { $share }. Охват зависит от списка, и слова на ん в конце его снижают.
chain-explore-simple-rules-start = Простые правила начинают с «{ $letter }»
chain-explore-no-no-depth-up = Нет: ни одна глубина до { $max } не лучше расчёта на один ход.
chain-explore-looking-moves-ahead-makes = Расчёт на { $depth } { $depth ->
        [one] ход
        [few] хода
       *[many] ходов
    } удлиняет цепочку на { $gain } по сравнению с расчётом на один.
chain-explore-no-blend-beats-plain = Ни одна смесь не лучше простого правила.
chain-explore-best-blend-alpha-words = Лучшая смесь — при α = { $alpha }: { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    } против { $plain } у простого правила.
chain-explore-n-moves = { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
chain-explore-alpha-0-most-replies = Альфа: 0 — больше всего ответов, 1 — самая частая пара
chain-explore-words-the-opponent-knows = Сколько { $kind ->
        [city] городов
       *[word] слов
    } знает соперник
chain-explore-list-no-words-make = В этом списке нет { $kind ->
        [city] городов
       *[word] слов
    }, из которых получилась бы ловушка.
chain-explore-learn-words-end-always = Выучите { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    } с «{ $trap }» в конце и всегда отвечайте ими. У соперника на эту букву { $replies } { $replies ->
        [one] ответ
        [few] ответа
       *[many] ответов
    }.
chain-explore-win-proven-each-those = Выигрыш доказан: на каждый такой ответ есть своя карточка, поэтому ответы первыми кончатся у соперника, кто бы ни начал.
chain-explore-win-proven-since-each = Выигрыш доказан: на каждый такой ответ есть своя карточка. Исключение — если ваш первый ход придётся на { $letters }.
chain-explore-not-forced-win-list = Победа не гарантирована: на некоторые из этих ответов карточки в списке не нашлось.
chain-explore-with-the-cards = С карточками
chain-explore-without-them = Без них
chain-explore-wins-in-simulated-games = Победы в { $n } пробных { $n ->
        [one] партии
        [few] партиях
       *[many] партиях
    }
chain-explore-on = На букву
chain-explore-say = Ответ
chain-explore-the-whole-list = Весь список
chain-explore-these-games-also-know = В этих партиях вы знаете ещё { $known } { $kind ->
        [city] { $known ->
            [one] самый известный город
            [few] самых известных города
           *[many] самых известных городов
        }
       *[word] { $known ->
            [one] самое известное слово
            [few] самых известных слова
           *[many] самых известных слов
        }
    }. Соперник знает { $n }, начинает каждую вторую партию и в половине из них играет коварно. Живой соперник может знать и { $kind ->
        [city] другие города
       *[word] другие слова
    }.
chain-explore-best-known-words = Самых известных слов
chain-explore-best-known-cities = Самых известных городов
chain-explore-cities = Городов
chain-explore-first-letter = Первая буква
chain-explore-deadly-letters = Опасные буквы
chain-explore-which-letter-answer = Против человека заканчивайте на «{ $person }». При игре наугад партия вероятнее всего оборвётся на «{ $random }».
chain-explore-against-a-person = Против человека.
chain-explore-person-knows = У того, кто знает { $n } самых известных, на неё { $starts } { $starts ->
        [one] ответ
        [few] ответа
       *[many] ответов
    }.
chain-explore-easier-trap = А выигрышный список проще всего выучить на «{ $trap }»: см. «Что выучить».
chain-explore-at-random = Наугад.
chain-explore-random-whole-list = Если оба называют что попало из всего списка, она, скорее всего, иссякнет первой.
chain-explore-against-perfect-play = Против безошибочной игры.
chain-explore-perfect-proven = Доказано: кому ходить на { $letters }, тот проигрывает, если оба знают весь список.
chain-explore-perfect-unknown = Короткий перебор не нашёл проигрышной буквы. Дольше ищет раздел «Кто выигрывает».
chain-explore-perfect-none = В начале партии ни один ход не ведёт на проигрышную букву.
chain-explore-beats-level = С этими карточками вы обыграете уровень «{ $level }».
chain-explore-not-level = «{ $level }» знает больше: против него карточек может не хватить.
chain-explore-play-against = Сыграть: { $level }
chain-explore-cards-against = Карточки посильнее: { $level }
chain-explore-why-this-trap = «{ $trap }» — не обязательно самая опасная буква. Просто карточек на неё меньше и запомнить их легче.
chain-explore-which-letter-games-end = На какую букву заканчивать?
chain-explore-starts-and-ends = Начала и концы
chain-explore-which-letters-short-supply = Какие буквы в дефиците?
chain-explore-the-folk-claim = Народная мудрость
chain-explore-knowing-words-win = Правда ли, что побеждает знаток { $kind ->
        [city] городов
       *[word] слов
    } на «{ $letter }»?
chain-explore-letter-to-letter = От буквы к букве
chain-explore-where-each-letter-lead = Куда ведёт каждая буква?
chain-explore-words-by-ending = Окончания
chain-explore-which-words-end-letter = Что кончается на нужную букву?
chain-explore-ways-to-play = Стратегии
chain-explore-how-long-simple-rule = Надолго ли хватает простого правила?
chain-explore-looking-ahead = Расчёт вперёд
chain-explore-looking-further-ahead-help = Помогает ли считать на несколько ходов?
chain-explore-longest-topic = Длинная цепочка
chain-explore-how-long-can-game = Какой длины может быть партия?
chain-explore-short-games = Короткие партии
chain-explore-hostile-play-just-drain = Сводится ли коварная игра к одной букве?
chain-explore-who-wins = Кто выигрывает
chain-explore-who-wins-perfect-play = Кто выигрывает при безошибочной игре?
chain-explore-what-to-memorise = Что выучить
chain-explore-what-should-i-memorise = Что выучить, чтобы побеждать?
chain-explore-all = Все
chain-explore-more-blends = Подробнее: смесь двух стратегий
chain-explore-more-rules = Другие правила
chain-explore-group-winning = Как выиграть?
chain-explore-group-letters = Каких букв не хватает?
chain-explore-group-length = Надолго ли хватит игры?
chain-explore-group-strategies = Помогает ли стратегия?
chain-explore-words-first-letter-rows = { $kind ->
        [city] Города
       *[word] Слова
    } по первой букве (строки) и последней (столбцы)
chain-explore-busiest-road-leads-from = Самая оживлённая дорога ведёт от «{ $from }» к «{ $to }»: { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }. Выберите любую клетку, чтобы увидеть { $kind ->
        [city] её города
       *[word] её слова
    }.
chain-explore-last-letter = Последняя буква
chain-explore-from-to-words = От «{ $from }» к «{ $to }»: { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }.
chain-explore-offensive-not-shown = Из них грубых, и потому не показанных: { $n }.
chain-explore-words-end-on = На «{ $to }» { $n ->
        [one] кончается
        [few] кончаются
       *[many] кончаются
    } { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }.
chain-explore-start = Начало
chain-explore-ends-on = Конец
chain-explore-drained-letters = Исчерпанные буквы
chain-explore-every-start = Партии с каждой буквы
chain-explore-share-each-letter-words = Какую долю { $kind ->
        [city] городов
       *[word] слов
    } на каждую букву израсходовала партия
chain-explore-both-players-leave-fewest = Оба игрока оставляют сопернику меньше всего ответов. Эта партия длится { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    } и обрывается на «{ $end }». Исчерпанные буквы: { $letters }.
chain-explore-how-short-can-game-be = Насколько короткой бывает партия?
chain-explore-shortest-verdict = Доказано, что кратчайшая партия с «{ $start }» длится { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Коварная игра { $extra ->
        [0] не длиннее
        [one] длиннее на { $extra } ход
        [few] длиннее на { $extra } хода
       *[many] длиннее на { $extra } ходов
    }.
chain-explore-shortest-game = Кратчайшая партия
chain-explore-hostile-game = Коварная игра
chain-explore-game-figures = Ходов: { $n }. Обходных: { $detours }. Кончается на «{ $end }».
chain-explore-detours-explained = Выделены обходные ходы: они не начинаются и не кончаются на ту букву, на которой кончается партия. Без них игра лишь кружит вокруг одной буквы.
chain-explore-least-dull = Нескучный набор
chain-explore-can-short-game-be-less-dull = Бывает ли кратчайшая партия нескучной?
chain-explore-best-set-found = Мы искали набор известных городов, в котором кратчайшей партии нужно много обходных ходов, а коварная игра её не находит. Это лучший из найденных; возможно, есть и лучше. Измените его, и доказательство пересчитается.
chain-explore-cities-in-play = Города в игре
chain-explore-restore-best-set = Вернуть лучший из найденных
chain-explore-detours-needed = { $n ->
        [0] На этом наборе самый быстрый путь к концу партии не требует обходных ходов.
        [one] На этом наборе самый быстрый путь к концу партии включает { $n } обходной ход.
        [few] На этом наборе самый быстрый путь к концу партии включает { $n } обходных хода.
       *[many] На этом наборе самый быстрый путь к концу партии включает { $n } обходных ходов.
    }
chain-explore-arrows-of-shortest-game = Жирные стрелки — кратчайшая партия, цветные — её обходные ходы
chain-explore-where-perfect-play-something = Где безошибочная игра идёт иначе
chain-explore-yes = Да.
chain-explore-not-always = Не всегда.
chain-explore-games-one-from-each = { $opening } Сыграем по одной партии с каждой буквы. В { $single } { $single ->
        [one] партии
        [few] партиях
       *[many] партиях
    } из { $all } иссякает не больше одной буквы; { $n } { $n ->
        [one] партия обрывается
        [few] партии обрываются
       *[many] партий обрываются
    } на «{ $usual }».
chain-explore-among-list-best-known = Среди самых известных { $kind ->
        [city] городов
       *[word] слов
    } этого списка не нашлось начала, где коварный ход упускает победу. Попробуйте другой словарь.
chain-explore-keep-only-best-known = Оставим { $size } { $kind ->
        [city] { $size ->
            [one] самый известный город
            [few] самых известных города
           *[many] самых известных городов
        }
       *[word] { $size ->
            [one] самое известное слово
            [few] самых известных слова
           *[many] самых известных слов
        }
    } и начнём с «{ $letter }». Доказано, что коварный ход «{ $hostile }» проигрывает, а «{ $best }» выигрывает. Два безошибочных игрока делают { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Исчерпанные буквы: { $letters }.
chain-explore-alphabet-start = А
chain-explore-download-the-words = Скачать { $kind ->
        [city] города
       *[word] слова
    }
chain-explore-most-replies = Больше всего ответов
chain-explore-two-moves-ahead = На два хода вперёд
chain-explore-blend = Смесь правил
chain-explore-heaviest-edge = Самая частая пара
chain-explore-fewest-replies = Меньше всего ответов
chain-explore-words-in-the-chain = { $kind ->
        [city] Городов
       *[word] Слов
    } в цепочке
chain-explore-rule = Правило
chain-explore-coverage = Охват
chain-explore-read-a-chain = Показать цепочку
chain-explore-from-rule-lasts-longest = С буквы «{ $start }» дольше всех держится правило «{ $rule }»: { $n } { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }, то есть { $share } списка. Цепочка обрывается на «{ $end }».
chain-explore-the-rules-compared = Сравнение правил
chain-explore-each-rule-picks-letter = Каждое правило выбирает, на какую букву закончить: на ту, с которой начинается больше или меньше всего { $kind ->
        [city] городов
       *[word] слов
    }; на ту, к которой ведёт больше всего { $kind ->
        [city] городов
       *[word] слов
    } (самая частая пара); или по обоим признакам поровну (смесь). Правила взяты из работы Дайки Каваками.
chain-explore-wins = выигрыш
chain-explore-loses = проигрыш
chain-explore-unknown = неизвестно
chain-explore-player-move-wins-from = Тот, кто ходит первым, выигрывает с { $n } { $n ->
        [one] буквы
        [few] букв
       *[many] букв
    } из { $all }
chain-explore-and-loses-from = . Проигрышные буквы: { $letters }
chain-explore-search-ran-out-other = . На остальные ({ $n }) перебора не хватило
chain-explore-to-move = Исход
chain-explore-a-winning-move = Верный ход
chain-explore-try-best-known = Взять { $n } самых известных
chain-explore-search-ten-times-longer = Искать вдесятеро дольше
chain-explore-deadliest-stand-first = Сначала идут самые опасные буквы. Каждый исход доказан для двух игроков, которые знают один и тот же список и не переходят на предыдущую букву.
chain-explore-outcomes-by-letter = Исходы по буквам

## Word chain: Play

chain-play-replies-on = { $n } { $n ->
        [one] ответ
        [few] ответа
       *[many] ответов
    } на «{ $letter }»
chain-play-end-loser-had-winning = В конце у проигравшего был выигрышный ход: «{ $word }».
chain-play-won-game-lost-move = Выигрыш упущен на { $number }‑м ходу ({ $name }): «{ $word }» проигрывает, а выигрывал ход «{ $better }».
chain-play-loser-never-had-won = У проигравшего ни разу не было выигранной позиции.
chain-play-no-move-found-give = Упущенного выигрыша не найдено, но часть позиций решить не удалось.
chain-play-estimate-assumes-both-sides = Это оценка: она предполагает, что оба игрока знают весь список и не переходят на предыдущую букву.
chain-play-new-game = Новая игра
chain-play-hint = Подсказка
chain-play-give-up = Сдаться
chain-play-insist = Засчитать
chain-play-say = Назвать
chain-play-insist-it-exists = Всё равно засчитать
chain-play-did-you-mean = Может быть:
chain-play-five-seconds-left = Осталось пять секунд.
chain-play-n-s = { $n } с
chain-play-game-lost-here-wins = здесь упущена победа: выигрывал ход «{ $word }»
chain-play-moves = Ходы
chain-play-not-in-the-list = нет в списке
chain-play-take-turns-name-cities = Называйте города по очереди: каждый начинается с последней буквы предыдущего, повторяться нельзя. Кому нечего сказать, тот проиграл.
chain-play-take-turns-name-words = Называйте слова по очереди: каждое начинается с последней буквы предыдущего, повторяться нельзя. Кому нечего сказать, тот проиграл.
chain-play-n-people = { $n } { $n ->
        [one] житель
        [few] жителя
       *[many] жителей
    }
chain-play-map-cities-game = Карта партии: { $n } { $n ->
        [one] город
        [few] города
       *[many] городов
    }
chain-play-friendly = Дружелюбный
chain-play-casual = Беспечный
chain-play-hostile = Коварный
chain-play-perfect = Безошибочный
chain-play-you = Вы
chain-play-the-computer = Компьютер
chain-play-first-move = Первый ход
chain-play-seconds-a-move = Секунд на ход
chain-play-people-on-this-device = Люди за этим экраном
chain-play-player-1-player-2 = Игрок 1, Игрок 2
chain-play-no-limit = Без ограничения
chain-play-house-rules = Правила
chain-play-step-back-letter-when = Брать предыдущую букву, если на последнюю ничего нет
chain-play-other-rules-make-another = С другими правилами начнётся другая партия. Верните прежние, чтобы продолжить эту.
chain-play-two-six-names-commas = От двух до шести имён через запятую
chain-play-no-list-complete-insist = Ни один список не полон: если знаете { $kind ->
        [city] город
       *[word] слово
    } на «{ $letter }», введите его и останетесь в игре.
chain-play-nothing-left-last-letter = На последнюю букву ничего не осталось, берём предыдущую.
chain-play-computer-proven-win = Выигрыш компьютера доказан.
chain-play-proven-win = Ваш выигрыш доказан. Найдите его!
chain-play-estimate-computer-winning = По оценке компьютера, он выигрывает.
chain-play-estimate-computer-losing = По оценке компьютера, он проигрывает.
chain-play-computer-cannot-yet-tell = Компьютер пока не знает, кто выиграет.
chain-play-name-won = Побеждает { $name }!
chain-play-you-won = Вы выиграли!
chain-play-your-move-on = { $name }, вам на «{ $letter }»
chain-play-your-move-on-letter = Вам на «{ $letter }»
chain-play-start-on-any-letter = { $name }, начните с любой буквы
chain-play-start-any-letter = Начните с любой буквы
chain-play-game-put-aside = Партия отложена.
chain-play-games-put-aside = Отложено партий: { $n }
chain-play-move-number-word = Ход { $n }: { $word }
chain-play-results = Итоги: { $n } { $n ->
        [one] партия
        [few] партии
       *[other] партий
    }
chain-play-results-cleared = Итоги стёрты.
chain-play-you-against = Вы и { $name }
chain-play-player = Игрок
chain-play-games = Партий
chain-play-wins = Побед
chain-play-you-gave-up = Вы сдались.
chain-play-your-time-ran-out = Ваше время вышло.
chain-play-no-word-left-letter = { $kind ->
        [city] Города
       *[word] Слова
    } на эту букву кончились.
chain-play-out-of-time = время вышло
chain-play-the-word-ends-in = слово кончается на ん
chain-play-no-word-was-left-on = { $kind ->
        [city] города
       *[word] слова
    } на эту букву кончились
chain-play-gave-up = сдаётся
chain-play-child = Первые шаги
chain-play-beginner = Новичок
chain-play-amateur = Любитель
chain-play-enthusiast = Знаток
chain-chick = Цыплёнок
chain-chick-line = Только что выучил алфавит.
chain-sparrow = Воробей
chain-sparrow-line = Дальше двора не летал и половину услышанного забывает.
chain-pigeon = Голубь
chain-pigeon-line = Служил на почте и играет со взрослым на равных.
chain-gull = Чайка
chain-gull-line = В каждом порту узнаёт что-нибудь новое.
chain-swallow = Ласточка
chain-swallow-line = Ничего не забывает, но оставляет вам лёгкие буквы.
chain-stork = Аист
chain-stork-line = Везде побывал и называет первое, что вспомнит.
chain-hawk = Ястреб
chain-hawk-line = Раз за разом загоняет вас на самую трудную букву.
chain-owl = Сова
chain-owl-line = Ищет верный выигрыш, а найдя, не упускает.
chain-play-ladder = Лестница соперников
chain-play-rung-of = ступень { $number } из { $all }
chain-play-knows-about = Знает примерно { $things }.
chain-play-knows = Знает { $things }.
chain-play-knows-all = Знает весь список.
chain-play-letter-short = { $name } знает на «{ $letter }» ещё только { $n }!
chain-play-letter-exhausted = { $name } больше ничего не знает на «{ $letter }»!
chain-play-n-wins = { $n } { $n ->
        [one] победа
        [few] победы
       *[many] побед
    }
chain-play-n-cities = { $n } { $n ->
        [one] город
        [few] города
       *[many] городов
    }
chain-play-n-words = { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }
chain-play-n-letters = { $n } { $n ->
        [one] буква
        [few] буквы
       *[many] букв
    }
chain-play-your-city = Ваш город
chain-play-name-answers = { $name }, в ответ на «{ $word }»
chain-play-name-is-thinking = { $name } думает…
chain-play-friends-move = { $name } ходит на «{ $letter }»
chain-play-to-choose-from = На выбор { $things }.
chain-play-fatal-kana = Кто назовёт слово, которое кончается на ん, сразу проигрывает.
chain-play-your-word-ends-in = Ваше слово кончается на ん, а с этого знака слова не начинаются.
chain-play-nothing-to-hint-at = Подсказать из этого нечего.
chain-play-knows-no-more = { $name } больше не знает { $kind ->
        [city] городов
       *[word] слов
    } на эту букву.
chain-play-one-name-twice = Имя «{ $name }» повторяется. Дайте каждому игроку своё.
chain-play-answer = Ответ
chain-play-country-in-a-clue = { $code ->
        [US] США
        [AE] ОАЭ
       *[other] { $country }
    }
chain-play-capital-of = Страна — { $country }. Это её столица.
chain-play-city-of-n-in = Страна — { $country }. Жителей около { $n }.
chain-play-city-in = Страна — { $country }.
chain-play-km-from = В { $n } км от него — { $city }.
chain-play-this-one-fits = Подойдёт вот это:
chain-play-fill-the-gaps = Угадайте пропущенные буквы.
chain-play-unit-of-length = { $kind ->
        [city] { $n ->
            [one] город
            [few] города
           *[many] городов
        }
       *[word] { $n ->
            [one] слово
            [few] слова
           *[many] слов
        }
    }
chain-play-unit-countries = { $n ->
        [one] страна
        [few] страны
       *[many] стран
    }
chain-play-unit-km = км
chain-play-new-best = Новый личный рекорд! Прежний — { $n }.
chain-play-your-best = Ваш рекорд
chain-play-first-chain = это ваша первая цепочка
chain-play-rarest = { $kind ->
        [city] Самый редкий город
       *[word] Самое редкое слово
    }
chain-play-word-and-rank = { $word }, № { $n } в списке
chain-play-could-have-said = Можно было назвать
chain-play-new-in-atlas = Новых в атласе
chain-play-hints = Подсказок
chain-play-no-hints = ни одной
chain-play-hints-with-answers = { $n }, из них с ответом { $answers }
chain-play-next-opponent = Дальше — { $name }
chain-play-shared-win = Победа! Соперник: { $name }
chain-play-shared-loss = Соперник: { $name }
chain-play-atlas = Ваш атлас: { $cities }, { $n } { $n ->
        [one] страна
        [few] страны
       *[many] стран
    }
chain-play-map-of-atlas = Карта всех названных вами городов
chain-play-clear-atlas = Очистить атлас
chain-play-atlas-cleared = Атлас очищен.
chain-play-other-places = Другие места
chain-play-city = Город
chain-play-population = Население

## Word chain: a game with a friend

chain-friend-by-link = Друг, по ссылке
chain-friend-unnamed = Друг
chain-friend-your-name = Ваше имя
chain-friend-send = Отправить
chain-friend-send-again = Отправить ещё раз
chain-friend-send-the-link = Отправьте другу ссылку: в ней вся партия.
chain-friend-wait-for-link = Ответ придёт ссылкой. Откройте её в этом же браузере.
chain-friend-invited = Вас зовут сыграть. Ответьте и отправьте ссылку обратно.
chain-friend-new-here = В этом браузере этой партии ещё не было, поэтому она показана так, как записана в ссылке.
chain-friend-old-link = Это старая ссылка. Вот как партия выглядит сейчас.
chain-friend-own-link = Это ваша собственная ссылка. Открыть её должен друг.
chain-friend-altered = Ссылка не совпадает с партией: { $number }‑м ходом было { $here }, а в ссылке — { $there }.
chain-friend-quoted = «{ $word }»
chain-friend-giving-up = «сдаюсь»
chain-friend-other-rules = Ссылка не совпадает с партией: в ней другие правила.
chain-friend-moves-made-elsewhere = В ссылке есть ваши ходы, сделанные не в этом браузере. Если вы их не делали, ссылку изменили.
chain-friend-keep-mine = Оставить мою партию
chain-friend-take-link = Продолжить по ссылке
chain-friend-replaced = Партия заменена той, что в ссылке.
chain-friend-close-link = Перейти к игре
chain-friend-games = Партии с друзьями
chain-friend-not-sent = не отправлено
chain-friend-finished = окончена
chain-friend-your-move = ваш ход
chain-friend-waiting = ждём ответа
chain-friend-remove = Убрать партию: { $name }, { $last }
chain-friend-removed = Партия убрана.
chain-friend-rules-are-fixed = Словарь и правила этой партии уже не изменить. Чтобы выбрать другие, начните новую.
chain-friend-list-too-long = Этот список слишком длинный для ссылки.
chain-friend-lacks-the-list = У друга нет этого списка. Для игры по ссылкам выберите один из встроенных словарей.

## Word chain: Puzzle

chain-puzzle = Задача
chain-puzzle-daily = Задача дня
chain-puzzle-practice = Тренировка
chain-puzzle-size = Слов в тренировочной задаче
chain-puzzle-heading = Задача № { $number }, { $date }
chain-puzzle-task = Составьте самую длинную цепочку: { $kind ->
        [city] каждый город
       *[word] каждое слово
    } — на последнюю букву предыдущего. Максимум — { $best } из { $all }.
chain-puzzle-words = { $kind ->
        [city] Города
       *[word] Слова
    } для цепочки
chain-puzzle-chain = Цепочка
chain-puzzle-start = Выберите { $kind ->
        [city] первый город
       *[word] первое слово
    }.
chain-puzzle-next = { $n } из { $best }. Дальше — на «{ $letter }».
chain-puzzle-dead-end = Тупик: { $n } из { $best }. Попробуйте иначе.
chain-puzzle-solved = Решено! Попыток: { $tries }. Цепочки длиннее { $best } не существует.
chain-puzzle-gave-up = Ваш результат — { $n }. Вот цепочка из { $best }.
chain-puzzle-restart = Сначала
chain-puzzle-give-up = Сдаться
chain-puzzle-really-give-up = Задача будет считаться нерешённой.
chain-puzzle-show-answer = Показать ответ
chain-puzzle-keep-trying = Ещё подумаю
chain-puzzle-another = Ещё задача
chain-puzzle-streak = Серия: { $n } · Рекорд: { $longest }
chain-puzzle-summary-solved = { $best } из { $best }, попыток: { $tries }
chain-puzzle-summary-unsolved = { $n } из { $best }
chain-puzzle-share-title = «Буква», цепочка городов № { $number }
chain-puzzle-share-streak = Дней подряд: { $n }

## Word chain: Solver

chain-solver-a-person = Человек
chain-solver-a-perfect-player = Безошибочный
chain-solver-last-word-or-letter = Последнее слово или буква
chain-solver-last-name = { $kind ->
        [city] Последний город
       *[word] Последнее слово
    } или буква
chain-solver-best-known = Самые известные ответы
chain-solver-only-an-estimate = Исход не доказан, но по оценке этот ход выигрывает { $chance } партий.
chain-solver-ends-in-n = «{ $word }» кончается на ん: кто назвал это слово, тот проиграл. Отвечать не нужно.
chain-solver-other-alphabet = «{ $word }» — не в алфавите этого списка. Проверьте раскладку или выберите другой словарь.
chain-solver-not-in-list = В списке нет «{ $word }». Ответы подобраны по последней букве.
chain-solver-perhaps = Может быть,
chain-solver-is-marked-as-used = Уже было: «{ $word }».
chain-solver-mark-as-used = Уже было
chain-solver-already-used = «{ $word }» уже называли.
chain-solver-opponent-and-house-rules = Соперник и правила
chain-solver-little-known-words-too = Показывать малоизвестные
chain-solver-used-words = Названо { $kind ->
        [city] городов
       *[word] слов
    }: { $n }
chain-solver-used-words-cleared = Названные { $kind ->
        [city] города
       *[word] слова
    } стёрты.
chain-solver-tap-word-put-back = Нажмите на { $kind ->
        [city] город
       *[word] слово
    }, чтобы вернуть его в игру.
chain-solver-stuck-type-what-opponent = Зашли в тупик? Введите { $kind ->
        [city] город
       *[word] слово
    } соперника — и увидите ходы, на которые труднее всего ответить.
chain-solver-list-no-reply-left = В списке не осталось ни одного ответа.
chain-solver-n-replies = { $n } { $n ->
        [one] ответ
        [few] ответа
       *[many] ответов
    }
chain-solver-say-leaves-replies = Назовите «{ $word }»: сопернику останется { $n } { $n ->
        [one] ответ
        [few] ответа
       *[many] ответов
    } на «{ $letter }».
chain-solver-tap-word-mark-used = Нажмите на { $kind ->
        [city] город, чтобы отметить его как названный
       *[word] слово, чтобы отметить его как названное
    }. Выигрыш и проигрыш доказаны для двух игроков, которые знают весь список и не переходят на предыдущую букву.
chain-solver-tap-a-word-to-mark = Нажмите на { $kind ->
        [city] город, чтобы отметить его как названный
       *[word] слово, чтобы отметить его как названное
    }. Чем меньше в списке ответов, тем скорее они кончатся у соперника.

## Hangman

hangman-cover-board = _И_А
hangman-lives = Жизни
hangman-strategy = Стратегия
hangman-word = Слово
hangman-picture = Картинка
hangman-gallows = Виселица
hangman-gallows-summary = С каждым промахом рисунок растёт.
hangman-balloons = Шарики
hangman-balloons-summary = С каждым промахом улетает шарик.
hangman-flower = Цветок
hangman-flower-summary = С каждым промахом падает лепесток.
hangman-no-lives-left = Жизней не осталось
hangman-lives-left = { $n ->
        [one] Осталась
        [few] Осталось
       *[many] Осталось
    } { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }
hangman-in-the-word = { $letter }, есть в слове
hangman-a-miss = { $letter }, промах
hangman-letters = Буквы
hangman-hangman = Виселица
hangman-guess-word-or-let = Отгадайте слово или загадайте своё компьютеру. Узнайте, какую букву назвать и какие слова самые трудные.
hangman-play-hangman = Играть в виселицу
hangman-challenge-code = Код задания
hangman-misses = Промахи
hangman-no-word-dictionary-fits = В словаре подходящих слов нет. Судя по сочетаниям букв, шансы буквы «{ $letter }» — { $share }.
hangman-spelling-alone-chance = Судя по сочетаниям букв, шансы буквы «{ $letter }» — { $share }.
hangman-only-one-word-dictionary = В словаре подходит только одно слово.
hangman-words-fit-them = { $n ->
        [one] Подходит
        [few] Подходят
       *[many] Подходит
    } { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }, и в { $share } из них есть буква «{ $letter }».
hangman-lives-left-enough-any = Оставшихся жизней хватит на любое из них.
hangman-plan-finds-them-lives = По расчёту, оставшихся жизней хватит на { $won } из них.
hangman-share-words-letter = Доля слов, в которых есть буква
hangman-chance-letter-spelling = Шансы буквы по сочетаниям
hangman-greedy = Жадная
hangman-greedy-names-letter-most = Жадная стратегия называет букву, которая есть в наибольшем числе подходящих слов.
hangman-proportional = Случайная
hangman-proportional-draws-letter-lot = Случайная стратегия тянет жребий: чем больше слов с буквой, тем чаще она выпадает.
hangman-planner = Расчётливая
hangman-planner-looks-ahead-end = Расчётливая стратегия просчитывает игру до конца и ищет букву, с которой при оставшихся жизнях проиграет меньше всего слов.
hangman-equilibrium = Равновесная
hangman-equilibrium-draws-one-many = Равновесная стратегия выбирает по жребию один из множества планов на всю игру, поэтому беспроигрышного слова против неё не подобрать.
hangman-spelling = По сочетаниям букв
hangman-spelling-goes-which-letters = Стратегия «по сочетаниям» знает лишь, какие буквы за какими идут, поэтому справляется и со словами не из словаря.
hangman-blank = пропуск
hangman-letter-n = Буква { $n }
hangman-letter-n-letter = Буква { $n }: { $letter }
hangman-the-word = Слово
hangman-miss = {" "}(промах)

## Hangman: Explore

hangman-explore-which-strategy-wins-most = Какая стратегия выигрывает чаще?
hangman-explore-how-many-lives-guesser = Сколько жизней нужно для победы?
hangman-explore-games-won = Доля побед
hangman-explore-every-word-equally-likely = Здесь все слова равновероятны, а равновесная стратегия рассчитана на худший случай. Чтобы график строился быстро, расчётливая стратегия перебирает { $breadth } буквы за ход, равновесная учится { $rounds } раундов, а сочетания букв проверяются на выборке до { $sample } слов каждой длины из того же словаря, на котором учились.
hangman-explore-does-best = Лучше всех — стратегия «{ $title }»
hangman-explore-all-do-equally-well = Все стратегии играют одинаково
hangman-explore-share-first-place = Первое место делят стратегии { $titles }
hangman-explore-games-won-lives-over = { $verdict }: { $share } побед на словах всех показанных длин, если в запасе { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }.
hangman-explore-words-letters-best-strategy = На словах из { $length } { $length ->
        [one] буквы
        [few] букв
       *[many] букв
    } лучшая стратегия выигрывает { $share } партий, имея { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }.
hangman-explore-what-if-host-knows = А если ведущий знает вашу стратегию?
hangman-explore-not-help-many-lives = Это ему не поможет: при таком запасе жизней есть план, который выигрывает любое слово этой длины. Попробуйте меньше жизней или слова покороче.
hangman-explore-rounds-of-learning = Раунды обучения
hangman-explore-how-often-host-should = Как часто ведущему стоит загадывать слово
hangman-explore-well-mixed-strategy-still = Правильно смешанная стратегия всё равно выигрывает не меньше { $share } партий, какое бы слово он ни загадал. Больше { $max } не гарантирует ни одна стратегия.
hangman-explore-each-strategy-worst-word = Худшее слово каждой стратегии
hangman-explore-each-round-host-favours = В каждом раунде ведущий повышает вес слов, которые проигрываются чаще всего, а игрок строит против них план; в партии игрок следует одному из этих планов. Обе границы доказаны, и настоящая цена игры лежит между ними. Результат случайной стратегии получен моделированием.
hangman-explore-the-host-best-words = Лучшие слова ведущего
hangman-explore-offensive = (грубое)
hangman-explore-guaranteed = Гарантия
hangman-explore-proven-limit = Доказанный предел
hangman-explore-search-longer = Сблизить границы
hangman-explore-perfect-play = Идеальная игра
hangman-explore-how-well-anyone = Насколько хорошо вообще можно играть?
hangman-explore-lengths-done = Проверено длин слова: { $done } из { $all }.
hangman-explore-perfect-wins-all = Имея { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, идеальный игрок отгадывает любое слово.
hangman-explore-perfect-loses = Имея { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, даже идеальный игрок проигрывает { $lost } из { $words } { $words ->
        [one] слова
       *[other] слов
    }: больше { $share } не отгадает никто.
hangman-explore-perfect-loses-between = Имея { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, даже идеальный игрок проигрывает от { $min } до { $lost } из { $words } { $words ->
        [one] слова
       *[other] слов
    }.
hangman-explore-commonest-as-good = Если всегда называть самую частую букву, выйдет не хуже.
hangman-explore-commonest-loses = Тот, кто всегда называет самую частую букву, проигрывает { $lost }.
hangman-explore-words-lost = Проиграно слов
hangman-explore-first-letter = Лучшая первая буква
hangman-explore-of-all-words = Всего
hangman-explore-other-lengths-all-won = Слова остальных длин все три стратегии отгадывают без исключений.
hangman-explore-range-is-unfinished = Диапазон значит, что доказательство не уложилось примерно в две минуты. Меньше первого числа не проиграет никто, а второе — результат лучшего найденного плана; показана его первая буква.
hangman-explore-how-it-is-proven = Доказательство строится прямо сейчас на вашем устройстве: каждая буква в каждой позиции проверена или исключена. Все слова равновероятны, а игрок знает весь словарь.
hangman-proven-best = доказано
hangman-proven-best-letter = Доказано: лучший ход — { $letter }
hangman-proof-wins-all = Имея в запасе { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, после него можно отгадать любое из этих слов.
hangman-proof-wins-most = Имея в запасе { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, после него можно отгадать { $won } из { $words } { $words ->
        [one] слова
       *[other] слов
    }, и никакая буква не даёт больше.
hangman-proof-wins-more = Имея в запасе { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }, после него можно отгадать { $won } из { $words } { $words ->
        [one] слова
       *[other] слов
    } — больше, чем после { $other }.
hangman-explore-which-words-hardest-guess = Какие слова отгадать труднее всего?
hangman-explore-stage-1-misses-above = Этап 1: промахов больше
hangman-explore-stage-2-games-word = Этап 2: партий на слово
hangman-explore-ranking-games-a-word = Рейтинг: партий на слово
hangman-explore-exhaustive-rank-every-word = Полный перебор: все слова без отсева (намного дольше)
hangman-explore-parameters = Параметры
hangman-explore-running-text-russian-from = Порядок в тексте — по Национальному корпусу русского языка.
hangman-explore-running-text-english-from = Порядок в тексте — по подсчёту Питера Норвига на английских книгах Google Books.
hangman-explore-which-letters-should-guess = Какие буквы называть первыми?
hangman-explore-in-words-of-letters = В словах из { $n } { $n ->
        [one] буквы
        [few] букв
       *[many] букв
    } — { $first }.
hangman-explore-in-this-dictionary = В этом словаре — { $first }.
hangman-explore-running-text-would-suggest = {" "}В обычном тексте чаще всего встречаются { $first }.
hangman-explore-share-words-letter = Доля слов с буквой (всего слов: { $n })
hangman-explore-any = Любая
hangman-explore-word-counts-once-letter = Слово засчитывается букве один раз, сколько бы раз она в нём ни стояла. Отмечены пять первых букв всего словаря.{" "}
hangman-explore-letters-commonest-first = Буквы по убыванию частоты
hangman-explore-where = Где
hangman-explore-running-text = Обычный текст
hangman-explore-dictionary = Весь словарь
hangman-explore-n-letters = { $n } { $n ->
        [one] буква
        [few] буквы
       *[many] букв
    }
hangman-explore-word-length = Длина слова
hangman-explore-word-or-phrase = Слово или фраза
hangman-explore-letter-order = Порядок букв
hangman-explore-hardest-words = Самые трудные слова
hangman-explore-strategies-by-length = Стратегии и длина
hangman-explore-strategies-by-lives = Стратегии и жизни
hangman-explore-equilibrium = Хитрый ведущий
hangman-seats-first-seat = Первый ход
hangman-seats-players = Игроков
hangman-seats-question = Сколько стоит первый ход в «Поле чудес»?
hangman-seats-one-word = Слово такой длины только одно: первый игрок называет его и всегда выигрывает.
hangman-seats-same-letter = Первый игрок выигрывает { $share } слов при равной доле { $fair } и начинает с буквы { $letter }, как и в одиночной игре.
hangman-seats-other-letter = Первый игрок выигрывает { $share } слов при равной доле { $fair }, и начинать ему выгоднее с буквы { $letter }, а не с { $solo }, как в одиночной игре.
hangman-seats-exact = Точное решение для { $n } { $n ->
        [one] слова
       *[other] слов
    }: на каждом ходу игрок называет букву, с которой выиграет больше всего слов.
hangman-seats-heuristic = Это моделирование, а не точное решение: после первой буквы все называют самую вероятную. Каждое слово (их { $n }) сыграно по разу, поэтому ошибки выборки нет, но более хитрая игра может изменить и доли, и порядок букв с близкими результатами.
hangman-seats-share-of-words = Доля слов
hangman-seats-seat = Игрок, в порядке ходов
hangman-seats-won = Выиграно
hangman-seats-fair-share = Равная доля
hangman-seats-openings = Первые буквы: по очереди и в одиночку
hangman-seats-in-turns = По очереди
hangman-seats-first-seat-wins = Побед первого
hangman-seats-alone = Одному
hangman-seats-misses-per-word = Промахов на слово
hangman-seats-rules = Угадавший букву ходит снова, а промах передаёт ход; барабана нет. Все знают весь список, называют слово, как только уверены в нём, и не тянут время буквами, которых заведомо нет.
hangman-explore-word = «{ $word }»
hangman-explore-the-hardest-are = Самые трудные — { $words }. На первом из них игрок, который тянет буквы по жребию с учётом их частоты, проигрывает { $share } партий, имея { $n } { $n ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }.
hangman-explore-no-word-hard-enough = Достаточно трудных слов не нашлось.
hangman-explore-try-fewer-lives = Уменьшите число жизней или включите полный перебор.
hangman-explore-how-they-were-found = Как их искали
hangman-explore-the-ranking = Рейтинг
hangman-explore-intervals-wilson-each-word = Интервалы Уилсона посчитаны для каждого слова отдельно, так что первые места отчасти дело случая. В списке не больше { $n } слов, грубые пропущены.
hangman-explore-games-lost-from-0 = Доля проигрышей от 0 до 100% и погрешность
hangman-explore-all-words = Все слова
hangman-explore-stage-1-misses-above-n = Этап 1: промахов больше { $n }
hangman-explore-stage-2-most-lost = Этап 2: проиграно больше половины из { $n }
hangman-explore-every-word-played-times = Каждое слово отгадывали { $n } { $n ->
        [one] раз
        [few] раза
       *[many] раз
    }.
hangman-explore-greedy-strategy-sifts-dictionary = Сначала жадная стратегия отсеивает лёгкие слова, затем случайная проверяет остальные. Каждое уцелевшее слово она отгадывает ещё { $n } { $n ->
        [one] раз
        [few] раза
       *[many] раз
    }.
hangman-explore-words-left-after-each = Сколько слов осталось после каждого этапа
hangman-explore-words = Число слов
hangman-explore-misses-greedy-strategy = Промахи жадной стратегии
hangman-explore-lost = Проигрыши
hangman-explore-95-interval = Интервал 95%
hangman-explore-replay = Проверить
hangman-explore-how-hard-my-word = Трудно ли отгадать моё слово?
hangman-explore-greedy-strategy-finds-misses = Жадная стратегия отгадывает «{ $word }», сделав { $n } { $n ->
        [one] промах
        [few] промаха
       *[many] промахов
    }.
hangman-explore-beats-the-greedy-strategy = Слово «{ $word }» жадной стратегии не по зубам.
hangman-explore-not-dictionary-every-strategy = {" "}В словаре его нет, поэтому все стратегии в конце концов полагаются на сочетания букв.
hangman-explore-found-misses = отгадано, { $n } { $n ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
hangman-explore-not-found = не отгадано
hangman-explore-this-is-one-game = Это одна из партий. В { $n } партиях — { $share } побед.

## Hangman: Play

hangman-play-hint-n = Подсказка ({ $n })
hangman-play-guess-letter = Назвать «{ $letter }»
hangman-play-evil-host-word-may = Злой ведущий: слово может меняться
hangman-play-tap-letter-or-type = Нажмите букву или введите её.
hangman-play-won-without-miss = Вы выиграли без единого промаха!
hangman-play-you-won-with-misses = Вы выиграли с { $n } { $n ->
        [one] промахом
        [few] промахами
       *[many] промахами
    }!
hangman-play-you-lost = Вы проиграли. Ответ: «{ $word }».
hangman-play-hint-word = Подсказка: в слове есть буква «{ $letter }».
hangman-play-no-it-is-not = Нет, это не «{ $word }».
hangman-play-yes-the-word-has = Есть такая буква: «{ $letter }»!
hangman-play-there-is-no = Буквы «{ $letter }» нет.
hangman-play-the-whole-word = Слово целиком
hangman-play-guess = Назвать
hangman-play-link-holds-most-words = В ссылке помещается не больше { $n } слов.
hangman-play-line-no-letters-guess = В строке { $n } нет букв: отгадывать нечего.
hangman-play-line-word-or-clue = В строке { $n } слово или подсказка длиннее { $max } знаков.
hangman-play-i-know-no-more = Других букв я не знаю. Вы выиграли!
hangman-play-i-am-out-lives = У меня кончились жизни. Вы выиграли!
hangman-play-got-it = Это «{ $word }»! Победа за мной.
hangman-play-does-it-have = Есть ли в слове буква «{ $letter }»?
hangman-play-let-me-think = Думаю…
hangman-play-no-such-letter = Такой буквы нет
hangman-play-yes-right-there = Есть, вот здесь
hangman-play-it-is = Это «{ $word }»
hangman-play-if-tap-every-cell = Если есть, отметьте все клетки с этой буквой.
hangman-play-game-left = Вы оставили партию.
hangman-play-give-up = Сдаться
hangman-play-play-on = Играть дальше
hangman-play-round-started-again = Раунд начат заново. Ваш итог сохранён.
hangman-play-earlier-scores = Прежние итоги: { $scores }
hangman-play-challenge-left = Вы вышли из задания.
hangman-play-i-cannot-go-on = Не могу продолжить.
hangman-play-settings-for-next-game = Эта партия идёт с прежними настройками. Новые вступят в силу со следующей.
hangman-play-another-word = Другое слово
hangman-play-my-reasoning = Как я рассуждаю
hangman-play-one-these = Может быть, одно из этих?
hangman-play-the-word-for = Слово дня: { $date }, № { $number }
hangman-play-daily-title = Буква, слово дня № { $number }
hangman-play-solved = отгадано
hangman-play-not-solved = не отгадано
hangman-play-host = Ведущий
hangman-play-easy = Добрый
hangman-play-easy-host-picks-familiar = Добрый ведущий загадывает короткие слова, знакомые ребёнку, и сразу говорит, что они значат.
hangman-play-normal-host-picks-familiar = Обычный ведущий загадывает знакомые слова, кроме самых каверзных.
hangman-play-leaving-counts-as-loss = Если сейчас сменить слово, партия будет проиграна.
hangman-play-clue = Значение слова
hangman-play-clue-from-start = Сразу
hangman-play-clue-on-request = По просьбе
hangman-play-clue-after-game = После игры
hangman-play-show-the-clue = Что это за слово?
hangman-play-no-clue = У этого слова нет описания.
hangman-play-named-like-country = Название города похоже на название страны
hangman-play-country = Страна: { $country }
hangman-play-no-such-topic = В этом списке нет темы «{ $topic }», поэтому может попасться любое слово.
hangman-topic = Тема
hangman-topic-any = Любая
hangman-topic-animals = Животные
hangman-topic-birds = Птицы
hangman-topic-food = Еда
hangman-topic-fruit = Фрукты и овощи
hangman-topic-home = Дом
hangman-topic-clothes = Одежда
hangman-topic-body = Тело человека
hangman-topic-nature = Природа и погода
hangman-topic-plants = Деревья и цветы
hangman-topic-school = Школа
hangman-topic-sport = Спорт и игры
hangman-topic-transport = Транспорт
hangman-topic-jobs = Профессии
hangman-topic-tales = Сказки
hangman-play-normal = Обычный
hangman-play-hard = Строгий
hangman-play-hard-host-picks-familiar = Строгий ведущий загадывает знакомые слова, на которых компьютер часто промахивается.
hangman-play-evil-it-cheats = Злой (жульничает)
hangman-play-evil-host-changes-word = Злой ведущий подменяет слово по ходу игры, чтобы вы промахивались, но никогда не противоречит своим прежним ответам.
hangman-play-equilibrium = Хитрый
hangman-play-equilibrium-host-plays-fair = Хитрый ведущий играет честно, но подбирает слова так, чтобы трудно было даже тому, кто знает его стратегию.
hangman-play-words-or-phrases-one = Ваши слова или фразы, по одной в строке
hangman-play-challenge-example = ёжик: маленький и колючий
    после дождичка в четверг
hangman-play-one-word-a-line = Каждое слово или фразу пишите с новой строки.
hangman-play-more-words-settings = Ещё слова, подсказки и настройки
hangman-play-send-the-link = Отправить ссылку
hangman-play-challenge-word-example = ёжик
hangman-play-send-own-words-friend = Загадайте слово другу. В ссылке его не видно.
hangman-play-give-clue-write-after = Подсказку можно написать после двоеточия или « - ». Можно вставить и два столбца из таблицы.
hangman-play-the-link-with-words = Ссылка: { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }
hangman-play-try-it-yourself = Открыть и проверить
hangman-play-you-guess = Отгадываете вы
hangman-play-computer-guesses = Отгадывает компьютер
hangman-play-daily-word = Слово дня
hangman-play-challenge-a-friend = Загадать другу
hangman-play-kind-of-game = Вид игры
hangman-play-position = Позиция
hangman-play-your-guess = Ваш ход
hangman-play-best-guess = Лучший ход
hangman-play-percentage-share-fitting-words = Проценты — доля подходящих слов словаря, в которых есть буква; если не подходит ни одно слово, это оценка по сочетаниям букв. «Доказано» значит, что с оставшимися жизнями никакая буква не выигрывает больше этих слов. В остальных случаях лучший ход — самая вероятная буква.
hangman-play-chose-best-letter-times = Лучшую букву вы выбрали { $best } { $best ->
        [one] раз
        [few] раза
       *[many] раз
    } из { $all }.
hangman-play-hint = подсказка
hangman-play-yours = ваш
hangman-play-streak-best-won-of = Серия: { $streak } · Рекорд: { $best } · Побед: { $won } из { $played }
hangman-play-word-of = Слово { $n } из { $all }
hangman-play-misses-hints = { $misses } { $misses ->
        [one] промах
        [few] промаха
       *[many] промахов
    }, { $hints } { $hints ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
hangman-play-score-of = Итог: { $won } из { $played }
hangman-play-result = Результат
hangman-play-hints = Подсказки
hangman-play-won = отгадано
hangman-play-lost = не отгадано
hangman-play-copy-the-score = Скопировать итог
hangman-play-see-the-score = Посмотреть итог
hangman-play-next-word = Следующее слово
hangman-play-think-of-a-word = Загадайте слово. Сколько в нём букв?
hangman-play-length-each-word-such = Длина каждого слова, например 4 2-5
hangman-play-another-length-or-phrase = Другая длина или фраза

## Hangman: a class

class-for-a-class = Для класса
class-teaching-a-class = Занимаетесь с классом? Храните наборы слов и собирайте результаты учеников.
class-how-it-works = Составьте набор слов и дайте классу ссылку. Каждый ученик пришлёт ссылку в ответ, и из них сложится таблица результатов. Регистрация никому не нужна.
class-kept-in-browser = Наборы и результаты хранятся только в этом браузере.
class-backup-in-lists = Сохраните резервную копию в «Моих списках».
class-sets-restored = Добавлено наборов для класса: { $n }.
class-new-set = Новый набор
class-untitled = Набор без названия
class-make-a-copy = Сделать копию
class-copy-of = { $title } (копия)
class-delete = Удалить
class-set-deleted = Набор «{ $title }» удалён вместе с результатами.
class-play-on-projector = Играть на проекторе
class-all-sets = Все наборы
class-steps = Этот набор
class-words = Слова
class-quoted = «{ $word }»
class-link = Ссылка
class-worksheet = Печать
class-results = Результаты
class-set-not-here = Самого набора в этом браузере нет — только открытые здесь результаты.
class-title = Название
class-title-example = Неделя 3: животные
class-title-too-long = Название длиннее { $max } знаков.
class-as-understood = Получилось { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }
class-remark-too-long = Слишком длинно.
class-remark-repeated = Это повтор, он пропущен.
class-remark-mended = Исправлена похожая буква из другого алфавита.
class-remark-two-scripts = Здесь и латинские буквы, и кириллица.
class-remark-clue-tells-word = Подсказка выдаёт слово.
class-from-a-file = Взять слова из файла
class-from-my-lists = Взять слова из «Моих списков»
class-no-lists-yet = Списков пока нет. Добавить список можно здесь:
class-list = Список
class-from-word = Со слова №
class-how-many = Сколько
class-add-the-words = Добавить слова
class-words-added = Добавлено слов: { $n }. Всего в списке: { $all }.
class-get-the-link = Получить ссылку
class-saved-as-you-type = Набор сохраняется сам.
class-no-words-yet = В этом наборе пока нет слов.
class-go-to-words = Перейти к словам
class-which-language = На каком языке эти слова? От этого зависит, какие клавиши увидят ученики и какие буквы считаются одинаковыми.
class-show-articles = Сразу показывать артикли (der, la, the, to)
class-screen-language = Экран ученика и рабочий лист
class-screen-language-of-device = На языке устройства
class-screen-language-model-written = Этот перевод написала языковая модель. Просмотрите его перед уроком.
class-unlisted-language = Этого языка нет в списке
class-send-link-or-show-code = В наборе { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }. Отправьте классу ссылку или покажите QR-код на экране.
class-pupils-link = Ссылка для учеников
class-pupils-qr = QR-код ссылки для учеников
class-send-the-link = Поделиться ссылкой
class-link-holds-the-words = Слова спрятаны в самой ссылке. Если измените набор, раздайте новую ссылку: результаты по обеим попадут в одну таблицу.
class-download-qr = Скачать QR-код
class-too-long-for-qr = Для QR-кода ссылка слишком длинная, но сама она работает. Поместится, если сократить слова или подсказки.
class-print = Напечатать
class-word-bank = Слова для справки
class-qr-code = QR-код
class-answers-page = Страница с ответами
class-name = Имя
class-date = Дата
class-write-a-letter-in-each-box = Отгадайте слова и впишите по одной букве в каждую клетку.
class-n-letters = { $n } { $n ->
        [one] буква
        [few] буквы
       *[many] букв
    }
class-scan-to-play = Наведите камеру, чтобы сыграть
class-answers-to = Ответы: { $title }
class-open-teachers-link = Чтобы сыграть, откройте ссылку или QR-код, которые дал учитель.
class-words-to-guess = Нужно отгадать { $n } { $n ->
        [one] слово
        [few] слова
       *[many] слов
    }.
class-your-name = Ваше имя
class-name-needed = Напишите имя, чтобы учитель знал, чей это результат.
class-name-too-long = Имя длиннее { $max } знаков.
class-continue-as = Я { $name }, продолжить
class-name-has-game = { $name }: здесь есть незаконченная игра. { $progress }.
class-name-has-result = { $name }: этот набор здесь уже пройден. Засчитывается первый результат.
class-add-surname = Если это не вы, добавьте фамилию.
class-next-pupil = Другой ученик
class-retry-word-of = Ещё попытка: слово { $n } из { $all }
class-see-the-result = К результату
class-you-guessed = Отгадано { $n } из { $all }
class-more-on-retry = И ещё { $n } — при повторе. Если результат уже отправлен, отправьте его ещё раз.
class-teacher-sees-when-sent = Учитель увидит результат, только когда вы его отправите.
class-send-result = Отправить результат
class-retry-missed = Повторить неотгаданные ({ $n })
class-link-and-qr = Результат в виде ссылки или QR-кода
class-result-link = Ссылка для учителя
class-result-qr = QR-код ссылки для учителя
class-guessed = отгадано
class-guessed-on-retry = отгадано при повторе
class-missed = не отгадано
class-not-given = этого слова у ученика не было
class-n-of = { $n } из { $all }
class-earlier-on-device = Результаты и игры на этом устройстве ({ $n })
class-finished = есть результат
class-send = Отправить
class-send-all = Отправить все результаты ({ $n })
class-save-all = Сохранить все результаты в файл ({ $n })
class-too-many-for-link = В одно сообщение они не поместятся. Отправьте учителю файл.
class-file-instructions = Результаты учеников. На странице «Для класса» нажмите «Открыть файл с результатами».
class-open = Открыть
class-remove = Убрать
class-remove-result = Убрать результат: { $name }
class-result-removed = Убран результат: { $name }.
class-result-added = В таблице новый результат: { $name }.
class-result-updated = К результату добавлены повторы: { $name }.
class-result-known = Этот результат уже есть в таблице: { $name }.
class-paste-links = Ссылки с результатами учеников
class-paste-example = Вставьте одну ссылку или всю переписку
class-add-results = Добавить результаты
class-open-file = Открыть файл с результатами
class-results-unsaved = Результаты не удалось сохранить: они пропадут, когда вы закроете страницу. Не удаляйте ссылки.
class-import-too-large = Ничего не добавлено: за один раз можно добавить до { $results } результатов и до { $size } МБ.
class-results-collected = Новых результатов: { $added }, обновлено: { $updated }, уже было: { $known }.
class-results-of = Результаты: { $title }
class-links-not-read = Не удалось прочитать ссылок: { $n }.
class-no-result-links = Здесь нет ссылок с результатами. Ученик получает такую ссылку после последнего слова.
class-no-results-yet = Результатов пока нет. Откройте ссылки, которые пришлют ученики, или вставьте их ниже.
class-n-results = { $n } { $n ->
        [one] результат
        [few] результата
       *[many] результатов
    }
class-hardest = Труднее всего: { $words }.
class-none-missed = Все слова отгаданы с первого раза.
class-n-pupils = { $n } { $n ->
        [one] ученик
        [few] ученика
       *[many] учеников
    }
class-attempt = Попытка
class-attempt-number = попытка { $n }
class-word-removed = убрано
class-first-try = С первого раза
class-on-retry = При повторе
class-all-words = Всего слов
class-time = Время
class-missed-by = Не отгадали
class-legend = Самые трудные слова стоят первыми. ✓ — отгадано (рядом число промахов и открытых букв), ↻ — отгадано при повторе, ✗ — не отгадано. Если ученик играл слово несколько раз, считается первая попытка.
class-on-trust = Результаты держатся на доверии. Никто не проверяет, кто играл: ученик может назваться чужим именем или подделать ссылку. Они годятся для тренировки, но не для оценок.
class-played-here = На этом устройстве это задание уже проходили.
class-new-player = Я новый игрок
class-same-player = Это моя игра, продолжить

## Hangman: teams

teams-title = Команды
teams-players = Игроки
teams-words = Слова
teams-wheel = Барабан
teams-on = Есть
teams-off = Нет
teams-word-count = Слов в игре
teams-team-n = Команда { $n }
teams-computer-n = Компьютер { $n }
teams-name-n = Имя игрока { $n }
teams-seat-n = Кто играет за игрока { $n }
teams-remove-n = Убрать игрока { $n }
teams-add-player = Добавить игрока
teams-seat-human = Человек
teams-seat-easy = Слабый компьютер
teams-seat-solver = Сильный компьютер
teams-from-list = Список
teams-from-set = Набор
teams-from-host = Ведущий
teams-timer = Таймер
teams-n-seconds = { $n } с
teams-clues = Вопросы
teams-projector = Проектор
teams-leave-projector = Выйти из проектора
teams-start = Начать
teams-rules = Угадали букву — получаете очки и ходите снова, промахнулись — ход переходит. Кто неверно назовёт слово, выбывает до следующего.
teams-round-closed = Игра закрыта.
teams-new-round = Новая игра
teams-word-n-of = Слово { $n } из { $count }
teams-see-result = К итогам
teams-next-word = Следующее слово
teams-open-cell = Открыть букву
teams-open-cell-n = Открыть букву { $n }
teams-spin = Вращать
teams-clue = Вопрос
teams-skip = Пропустить ход
teams-reveal = Открыть слово
teams-undo = Отменить ход
teams-spinning = Барабан вращается…
teams-loading = Компьютер загружает словарь…
teams-key-space = Пробел
teams-turn-of = { $name }, ваш ход
teams-word-won = Браво, { $name }!
teams-word-not-won = Никто не угадал
teams-spin-to-start = Вращайте барабан или назовите слово.
teams-name-a-letter = Назовите букву или всё слово.
teams-spun-points = { $n } очков на барабане. Буква?
teams-spun-zero = Ноль! { $name }, вы теряете ход.
teams-spun-bankrupt = Банкрот! { $name }, ваши очки сгорают.
teams-spun-double = ×2! Угадаете букву — очки удвоятся.
teams-spun-plus = Сектор «плюс»! Выберите букву: ← →
teams-bankrupt-letter = Б
teams-passed = { $name }, вы пропускаете ход.
teams-revealed = Слово открыто.
teams-opened = Открыта буква { $guess }.
teams-hit = { $guess } — верно: +{ $n }.
teams-miss = Буквы { $guess } нет.
teams-wrong-word = Не { $guess }. { $name }, вы выбываете.
teams-out = вне игры
teams-scores = Счёт
teams-round-won = { $name } — победа!
teams-round-drawn = Ничья: { $name }
teams-whole-word = Слово целиком
teams-name-it = Назвать
teams-secret-word = Загаданное слово или фраза
teams-show-word = Показывать слово
teams-invalid-word = В слове нужна хотя бы одна буква. Знаков в слове и в вопросе — не больше { $max }.

## Hangman: Solver

hangman-solver-pattern-example = _а__а
hangman-solver-board-cleared = Поле очищено.
hangman-solver-length = Длина
hangman-solver-hit-tap-cells-then = Угадали букву — отметьте клетки и нажмите её. Не угадали — просто нажмите букву.
hangman-solver-now-tap-letter-goes = Теперь нажмите букву, которая там стоит.
hangman-solver-guess-letter = Назовите «{ $letter }».
hangman-solver-no-lives-left = На эти промахи ушли все жизни. Если в вашей игре их больше, измените поле «Жизни» ниже.
hangman-solver-no-letters-left-try = Все буквы уже названы.
hangman-solver-the-word-is-complete = Слово открыто целиком.
hangman-solver-offensive-words-counted-but = Ещё { $n } { $n ->
        [one] грубое слово учтено, но не показано
        [few] грубых слова учтены, но не показаны
       *[many] грубых слов учтены, но не показаны
    }.

## Place names

names-cover-towns = Роденбург Килмарван
names-remove-name = Убрать: { $name }
names-copy-all = Скопировать все
names-favourite-name = В избранное: { $name }
names-favourite-removed = Название «{ $name }» убрано из избранного.
names-favourites = Избранное
names-starts-with = Начало
names-ends-with = Конец
names-source-such-de-or = Источник: de или de:70,ie:30
names-temperature = Температура
names-place-names = Названия
names-invent-towns-sound-german = Придумайте города, которые звучат по-немецки, по-ирландски или по-бразильски, и нанесите их на карту своего мира.
names-invent-names = Придумать названия
names-generate = Генератор
names-number-of-names = Число названий
names-pieces = Из частей
names-smoothed = Сглаженная
names-classic = Классическая
names-model = Модель
names-order-letters-remembered = Порядок: сколько букв помнить
names-familiar-to-wild = От привычных к диковинным
names-paste-a-list = Вставить свой список…
names-in-the-style-of = По образцу
names-blended-with = С примесью
names-share = Доля
names-blend = + Смешать
names-history-and-fantasy = История и фэнтези
names-countries = Страны
names-feature = Что назвать
names-feature-town = Города
names-feature-river = Реки
names-feature-lake = Озёра
names-feature-mountains = Горы
names-feature-sea = Моря
names-feature-realm = Страны
names-multi-word = Несколько слов
names-multi-word-only = Всегда
names-multi-word-never = Никогда
names-source-size = Объём образца
names-all-entries = Весь список
names-best-known-entries = { $n } самых известных
names-number-of-best-known = Сколько самых известных названий взять
names-own-list = Свой список
names-in-russian = { $country } (по-русски)
names-in-latin-script = { $country } (латиницей)
names-paste-names-learn-from = Вставьте названия для образца, по одному в строке. Лучше всего — сотню или больше.
names-there-is-no-source = Источника «{ $id }» нет. Укажите код страны (de, jp) или культуру (norse).
names-apply-list = Применить список
names-list-too-long = Знаков в списке: { $actual }, а можно не больше { $max }. Сократите его или добавьте в «Мои списки».
names-names-to-learn-from = Названия для образца

## Place names: Explore

names-explore-letter-by-letter = Буква за буквой
names-explore-orders-1-to-5 = Длина памяти
names-explore-what-is-rejected = Что отсеивается
names-explore-recognisability = Сравнение стран
names-explore-real-or-invented = Настоящее или нет?
names-explore-orders-compared-one-list = Порядки сравниваются на одном списке: { $name }.
names-explore-how-many-letters-should = Сколько букв должна помнить модель?
names-explore-classic-model-predicts-unseen = Классическая модель лучше всего предсказывает незнакомые названия при порядке { $order } ({ $bits } бита на букву), а при порядке 5 выдаёт { $copies } копий. Сглаженной лучше всего подходит порядок { $smoothed_order } ({ $smoothed_bits } бита).
names-explore-order = Сколько букв помнит
names-explore-bits-a-letter = Бит на букву
names-explore-copies = Копии
names-explore-raw-samples = Примеры без фильтров
names-explore-other-samples = Другие примеры
names-explore-bits-measure-model-surprise = Биты измеряют, насколько модель удивляют настоящие названия, которых она не видела: чем меньше, тем лучше. Каждая десятая часть списка предсказывается по остальным девяти. Классической модели мы оставляем 1% на буквы, которые она считает невозможными, иначе её удивление было бы бесконечным. Копии считаются среди 1000 названий без фильтров.
names-explore-source-real-names-those = { $source }. Настоящие названия здесь малоизвестные. «Выдуманное» значит, что такого нет в списке: какая-нибудь деревня всё же может так называться.
names-explore-quiz-question = Настоящее или выдуманное?
names-explore-name-of = Название { $k } из { $n }
names-explore-real = Настоящее
names-explore-invented = Выдуманное
names-explore-coin-would-get-about = Наугад вышла бы примерно половина.
names-explore-of-right = Верно: { $right } из { $n }
names-explore-right = Верно
names-explore-wrong = Неверно
names-explore-invented-nearest-real-name = выдуманное; ближайшее настоящее — { $name }
names-explore-verdict-real = настоящее
names-explore-choose = Выберите…
names-explore-five-in-russian = Пять по-русски
names-explore-five-in-latin-script = Пять латиницей
names-explore-compare = Сравнить
names-explore-add-a-source = Добавить источник
names-explore-half-each-list-teaches = На одной половине списка учится генератор, на другой — классификатор, который затем распознаёт 500 выдуманных названий и настоящие из первой половины. Выдуманные бывают узнаваемее настоящих, потому что они типичнее. Источники с разной письменностью не путаются никогда. При оценке на слух у классической модели порядок был таким: немецкие, ирландские, русские и бразильские, затем китайские.
names-explore-whose-names-easiest-recognise = Чьи названия легче всего узнать?
names-explore-leads-invented-names-recognised = На первом месте { $first }: узнано { $best } выдуманных названий. На последнем — { $last }: { $worst }. В среднем — { $invented }, а у настоящих названий — { $real }.
names-explore-side-by-side = Источники рядом
names-explore-recognised = Узнано
names-explore-junk = Брак
names-explore-variety = Разных
names-explore-quality-legend = Копии и брак подсчитаны среди 1000 названий до того, как их уберут фильтры: копия отличается от настоящего названия не больше чем на букву, а у брака есть любой другой изъян. «Разных» — доля разных названий в 50 подборках по 20.
names-explore-names-recognised = Узнано названий
names-explore-invented-series = Выдуманные
names-explore-real-series = Настоящие
names-explore-what-invented-names-taken = Куда отнесены выдуманные названия
names-explore-made-from = Источник
names-explore-draw-again = Другая выборка
names-explore-what-filters-reject = Что отсеивают фильтры?
names-explore-names-from-raw-model = Из { $drawn } названий, которые выдала модель, проверку { $passed ->
        [one] прошло
        [few] прошли
       *[many] прошли
    } { $passed }. Самая частая причина отказа — { $fault }.
names-explore-rejected-names = Отсеянные названия
names-explore-fault = Причина
names-explore-examples = Примеры
names-explore-some-that-passed = Прошли проверку
names-explore-each-name-counted-under = Каждое название учтено по первой найденной причине. С включёнными фильтрами генератор тянет заново, пока не получит годное название.
names-explore-another-name = Другое название
names-explore-how-name-made = Как получается название?
names-explore-chance-of-each-letter = Шансы каждой следующей буквы
names-explore-end = конец
names-explore-step-n-letter = Шаг { $n }: { $letter }
names-explore-back = Назад
names-explore-next-letter = Следующая буква
names-explore-press-any-letter-take = Нажмите на любую букву, чтобы выбрать её. Это вероятности самой модели, без температуры и фильтров. Пустая полоска — буква, которой в источнике не бывает после двух последних: фильтры её не пропустят.
names-explore-source-never-letter-here = В источнике эта буква здесь не встречается.
names-explore-one-letter-time-lot = По одной букве, по жребию. Первой выпала «{ $letter }»: её вероятность была { $chance }.
names-explore-model-remembers-draws-which = Модель помнит «{ $context }» и вытягивает «{ $letter }» с вероятностью { $chance }.
names-explore-the-name-ends-here = Здесь название кончается. { $name } — настоящее название, и фильтры его отсеют.
names-explore-name-ends-here-chance = Здесь название кончается, с вероятностью { $chance }. Вышло «{ $name }»: до ближайшего настоящего, «{ $nearest }», { $n } { $n ->
        [one] правка
        [few] правки
       *[many] правок
    }.

## Place names: Generate

names-generate-nearest-real = похоже на «{ $name }»
names-generate-edits-from = { $n } { $n ->
        [one] правка
        [few] правки
       *[many] правок
    } до «{ $name }»
names-generate-more-like = Похожие на «{ $name }»
names-generate-found-only = Нашлось только { $n }. { $why }
names-generate-list-only-names-new = В списке всего { $n } { $n ->
        [one] название
        [few] названия
       *[many] названий
    }, поэтому новые выйдут однообразными. Лучше взять сотню или больше.
names-generate-copy-name = Скопировать: { $name }
names-generate-n-names-first = { $n } { $n ->
        [one] название
        [few] названия
       *[many] названий
    }. { $first }
names-generate-generate = Придумать
names-generate-shape-the-names = Настроить названия
names-generate-shape-the-names-constraints = Настроить названия: { $n } { $n ->
        [one] условие
        [few] условия
       *[many] условий
    }
names-generate-as-usual = Как обычно
names-generate-filter-out-copies-junk = Отсеивать копии и брак
names-generate-shown-names-excluded = Новые названия заканчиваются. Уже показанные ({ $n }) не повторяются.
names-generate-start-over = Начать заново
names-generate-contains = Содержит
names-generate-excludes = Не содержит
names-generate-shortest = Длина от
names-generate-longest = Длина до
names-generate-regular-expression = Рег. выражение
names-generate-in-a-pattern = Несколько начал или концов пишите через запятую. В шаблоне ? — любая буква, @ — гласная, # — согласная, * — сколько угодно букв.
names-generate-clear-the-constraints = Сбросить условия
names-generate-more-settings = Другие настройки
names-generate-how-many = Сколько
names-generate-names-like = Похожие на «{ $name }»
names-generate-any-names = Любые названия

## Place names: World

names-world = Мир
names-world-new-world = Новый мир
names-world-my-worlds = Мои миры
names-world-title = Заглавие
names-world-untitled = Безымянный мир
names-world-delete = Удалить
names-world-deleted = Мир «{ $name }» удалён.
names-world-undo = Отменить
names-world-redo = Повторить
names-world-step-conflict = Этот шаг стёр бы более позднюю правку из другой вкладки. Сначала отмените её: там или здесь, обновив страницу.
names-world-unchanged = Мир остался прежним. { $causes }
names-world-not-created = Создать мир не удалось. { $causes }
names-world-partly-renamed = Часть названий осталась прежней. { $causes }
names-world-culture-failed = Народ { $n }: { $cause }
names-world-list-exhausted = Список слишком короткий, новых названий не хватает.
names-world-new-land = Новая карта
names-world-n-names = Названий в этом мире: { $n }
names-world-n-unnamed = Осталось без названия: { $n }. Дайте их народу список подлиннее или впишите названия сами.
names-world-n-restored = Добавлено миров: { $n }.
names-world-cultures = Народы
names-world-cultures-such-as = Народы, например de; ie:70,ru:30
names-world-culture-n = Народ { $n }
names-world-add-culture = Добавить народ
names-world-remove-culture = Убрать
names-world-people-in-each = Жителей у народа
names-world-invent-people = Придумывать и имена людей
names-world-people-names = Имена людей
names-world-given-names = Имена
names-world-family-names = Фамилии
names-world-whatever-suits = Какие подойдут
names-world-like-towns = Придуманные, как города
names-world-all-names = Все названия
names-world-realm = Страна
names-world-towns = Города
names-world-reroll-name = Заменить: { $name }
names-world-lock-name = Закрепить: { $name }
names-world-new-names = Новые названия
names-world-the-map = Карта. Названия перечислены ниже.
names-world-shape = Форма суши
names-world-island = Остров
names-world-continent = Материк
names-world-archipelago = Архипелаг
names-world-coast = Побережье
names-world-n-kilometres = { $n } км
names-world-rivers = Реки
names-world-lakes = Озёра
names-world-mountains = Горы
names-world-sea = Море
names-world-people = Жители
names-world-rename = Переименовать
names-world-name = Название
names-world-save-name = Сохранить
names-world-type-a-name = Впишите название.
names-world-name-too-long = Наибольшая длина названия: { $n }.
names-world-name-taken = В этом мире уже есть «{ $name }».
names-world-star-names = Здесь появятся названия, которые вы отметите звёздочкой в генераторе.
names-world-download = Скачать
names-world-name-bases = Базы имён для Azgaar
