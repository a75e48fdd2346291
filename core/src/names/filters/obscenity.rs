//! Detects obscene and hateful roots.

use std::sync::LazyLock;

use crate::names::letters::{fold_char, is_separator};

/// Russian, English, then other languages and Russian in Latin script.
/// Lowercase, without diacritics. An underscore matches a word boundary, for roots that are harmless inside a word.
const OBSCENE_ROOTS: &str = "\
    хуй хуе хуя хуи хую пизд пезд бляд блят _бля_ _еб ебал ебан ебат ебен ебет ебис ебл ебну ебок ебун ебуч аеб оеб \
    уеб ыеб ъеб ьеб мудак мудил мудо _муда _муди_ залуп жоп говн гавн дерьм _сра _ссан _ссат _ссы срак сран дроч \
    _сук сучк сучар пидор пидар пидр педик педер педоф гандон гондон шлюх шлюш шалав _манда мандав _хер _хрен _жид \
    _хач _чурк нигер ниггер _негр гитлер нацис фашис сперм пенис вагин _анус _анал порн трахн _трах перд бзд дебил \
    _урод сиськ письк титьк _секс _фак_ _алкаш _арап _балбес _блев _блуд _болван _бомж _бордел _бухло _быдл _вульв \
    _вырод _гадин _гнид _гомик _даун _девк _дрян _дура _дурен _дурищ _дуроч _жлоб _зад_ задниц идиот инцест _какаш \
    _кацап клитор коитус кретин _курв _лобок _лох_ _лярв _мент_ _мерзав _москал мошонк _мраз _мурло _нацмен _олух \
    _онани оргазм _орги _падл _паршив паскуд _поган _подлец _подонок _попа_ _попк _похот _рожа_ _рыло сволоч _скотин \
    _содом _соити _сопля _сортир _срам _стерв _твар _тупиц ублюд _фалл _фриц _харя _хмыр _хохл _хохол _чухн _швал \
    _шиз _эрот хентай _яой _фига_ _бабищ _бабенк \
    fuck fuk shit cunt twat wank bitch whore slut piss cock dick prick turd coon _ass_ _asse_ _asses _arse asshol \
    _tit_ _tits _titt _cum_ _cums _cumm _anus _anal penis penile vagin vulva dildo porn _rape _rapist _raping nigg \
    niger negro_ _negro nigr _fag _kike _spic chink _gook _paki retard nazi hitler _crap _fart _poop _poof _poon \
    _pee_ _pees_ _peed_ clit _puss _boob boner bollock bugger bastard _bimbo brothel _butt_ _butts butth _condom \
    _coolie cretin _cripple _damn _douche _dyke _erot _fanny _fannie _fecal _felch _gyp_ _gyps _gringo harlot \
    _honkey _hooker _horny _hussy _hymen idiot incest _jizz _juggs _kinky _knob _labia _lecher _midget _milf molest \
    _mong_ _moron mulatto nipple _nude nympho orgasm _orgy _panty _pedo_ pedoph pervert phall _pikey _pimp _pube \
    _pubic _queef _queer _quim rectum redneck redskin _scat_ schlong schmuck scrot _scum _semen_ _sex _shag _sissy \
    _slag _smut _sodom spastic _sperm _spunk _squaw _suck _tosser _tranny trollop _twink _wench _wog_ _wop_ _dago_ \
    _yid_ _jap_ _homo_ jackass _busty _beaner _darkie _hentai _lolita _snatch _grope _coitus _gigolo _floozy _orgies \
    _panties _viagra _shibari \
    fick fotze scheis scheiß arsch _hure wichs neger kacke _nutte muschi pimmel schlampe merde mierda merda _puta_ \
    _pute_ _puto_ putain puttan salope _connard _encul couille _cul_ _culo_ cabron pendej maricon _verga_ _polla_ \
    _joder caralh bucet bocet _foda _porra_ _bosta_ _cu_ cazzo stronz coglion _figa_ _troia_ _kut_ _lul_ _hoer_ \
    _neuk kurwa kurva chuj jeba pierdol _dupa _cipa_ _kurac _picka _fasz _pula_ _vittu _fitta _kuk_ _orospu _sikis \
    _yarrak pizd pezd blyad _blya_ khuy _huy_ zhop govn gavn _suka_ _sukin pidor pidar pedik mudak mudac _petuh \
    shalav svoloch zalup _ebal _ebat _ebl perdet padlo まんこ ちんこ ちんぽ ちんちん うんこ きちがい せっくす";

/// The roots, hashed by their first two characters, so that a name needs one lookup per letter.
static ROOT_BUCKETS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let mut buckets = vec![Vec::new(); BUCKET_COUNT];
    for root in OBSCENE_ROOTS.split(' ') {
        let mut chars = root.chars();
        buckets[compute_bucket_index(chars.next().unwrap_or('_'), chars.next().unwrap_or('_'))].push(root);
    }
    buckets
});

const BUCKET_COUNT: usize = 1024;

fn compute_bucket_index(first_char: char, second_char: char) -> usize {
    (first_char as usize * 37 + second_char as usize) % BUCKET_COUNT
}

/// Whether `name`, in any case, has an obscene root.
pub(in crate::names) fn is_obscene(name: &str) -> bool {
    contains_obscenity(&name.chars().map(fold_char).collect::<Vec<_>>())
}

pub(super) fn contains_obscenity(key: &[char]) -> bool {
    let get_char = |index: usize| key.get(index.wrapping_sub(1)).copied().filter(|&c| !is_separator(c)).unwrap_or('_');
    let buckets = &*ROOT_BUCKETS;
    let mut second_char = get_char(0);
    (0..key.len()).any(|start| {
        let first_char = std::mem::replace(&mut second_char, get_char(start + 1));
        let matches_at_start = |root: &&str| root.chars().zip(start..).all(|(c, index)| c == get_char(index));
        buckets[compute_bucket_index(first_char, second_char)].iter().any(matches_at_start)
    })
}
