//! The About page: project description and data credits. `static/lists/CREDITS.md` lists the same credits per file.

use crate::platform::get_site_url;
use crate::ui::prelude::*;

struct Credit {
    name: &'static str,
    url: &'static str,
    description: Text,
    licence: &'static str,
    /// Absolute, or relative to the site.
    licence_url: &'static str,
}

const CC_BY_SA_3_URL: &str = "https://creativecommons.org/licenses/by-sa/3.0/";
const CC_BY_SA_4_URL: &str = "https://creativecommons.org/licenses/by-sa/4.0/";

const CREDITS: [Credit; 12] = [
    Credit {
        name: "GeoNames",
        url: "https://www.geonames.org/",
        description: text!("about-places-their-names-populations"),
        licence: "CC BY 4.0",
        licence_url: "https://creativecommons.org/licenses/by/4.0/",
    },
    Credit {
        name: "GeoLite2",
        url: "https://www.maxmind.com",
        description: text!("about-translations-of-place-names"),
        licence: "CC BY-SA 3.0",
        licence_url: CC_BY_SA_3_URL,
    },
    Credit {
        name: "OpenCorpora",
        url: "https://opencorpora.org/",
        description: text!("about-russian-nouns-from-project"),
        licence: "CC BY-SA 3.0",
        licence_url: CC_BY_SA_3_URL,
    },
    Credit {
        name: "SCOWL",
        url: "http://wordlist.aspell.net/",
        description: text!("about-english-words-kevin-atkinson"),
        licence: "scowl.txt",
        licence_url: "licences/scowl.txt",
    },
    Credit {
        name: "IPAdic",
        url: "https://taku910.github.io/mecab/",
        description: text!("about-japanese-nouns-from-nara"),
        licence: "ipadic.txt",
        licence_url: "licences/ipadic.txt",
    },
    Credit {
        name: "hunspell-dict-ko",
        url: "https://github.com/spellcheck-ko/hunspell-dict-ko",
        description: text!("about-korean-nouns"),
        licence: "CC BY-SA 4.0",
        licence_url: "licences/hunspell-dict-ko.txt",
    },
    Credit {
        name: "wordfreq",
        url: "https://github.com/rspeer/wordfreq",
        description: text!("about-how-familiar-each-word"),
        licence: "CC BY-SA 4.0",
        licence_url: CC_BY_SA_4_URL,
    },
    Credit {
        name: "WordNet",
        url: "https://wordnet.princeton.edu/",
        description: text!("about-english-clues"),
        licence: "wordnet.txt",
        licence_url: "licences/wordnet.txt",
    },
    Credit {
        name: "Викисловарь",
        url: "https://ru.wiktionary.org/",
        description: text!("about-russian-clues"),
        licence: "CC BY-SA 3.0",
        licence_url: CC_BY_SA_3_URL,
    },
    Credit {
        name: "Faker",
        url: "https://fakerjs.dev/",
        description: text!("about-names-of-people"),
        licence: "MIT",
        licence_url: "licences/faker.txt",
    },
    Credit {
        name: "i18n-iso-countries",
        url: "https://github.com/michaelwittig/node-i18n-iso-countries",
        description: text!("about-names-of-countries"),
        licence: "MIT",
        licence_url: "licences/i18n-iso-countries.txt",
    },
    Credit {
        name: "Natural Earth",
        url: "https://www.naturalearthdata.com/",
        description: text!("about-world-map-public-domain"),
        licence: "ISC",
        licence_url: "licences/world-atlas.txt",
    },
];

pub fn render_about_page(lang: Lang) -> Html {
    let render_credit = |credit: &Credit| {
        let base_url = if credit.licence_url.starts_with("https:") { String::new() } else { get_site_url() };
        html! {
            <>
                <dt>{ ui::render_external_link(credit.url.into(), credit.name.into()) }</dt>
                <dd>
                    { lang.translate(&credit.description) }{ t!(lang, "about-licence") }
                    { ui::render_external_link(base_url + credit.licence_url, credit.licence.into()) }
                </dd>
            </>
        }
    };
    html! {
        <div class="prose stack">
            <h1>{ t!(lang, "about-about-bukva") }</h1>
            <p class="lede">{ t!(lang, "about-bukva-russian-letter") }</p>
            <h2>{ t!(lang, "about-your-data") }</h2>
            <p>{ t!(lang, "about-lists-games-favourites-stay") }</p>
            <h2>{ t!(lang, "about-sources") }</h2>
            <p>{ t!(lang, "about-dictionaries-adapted-from-open") }</p>
            <dl class="credits">{ for CREDITS.iter().map(render_credit) }</dl>
            <p>
                { t!(lang, "about-bukva-code-under-mit") }
                { ui::render_external_link(get_site_url() + "CREDITS.md", t!(lang, "about-credits-for-each-file")) }
            </p>
        </div>
    }
}
