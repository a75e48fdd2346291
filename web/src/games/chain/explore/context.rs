//! The context shared by all charts, and a helper for further worker requests.

use bukva_core::app::chain::{GraphSummary, SummarizeGraph};
use bukva_core::app::sort_cold_by_key;
use bukva_core::chain::LetterRank;
use bukva_core::words::Script;
use bukva_protocol::Request;
use bukva_protocol::RunCommand;
use bukva_protocol::requests::chain::ChainSpec;

use crate::games::chain::setup::build_setup;
use crate::ui::prelude::*;

/// The maximum number of letters in a chart. It exceeds the size of any alphabet or syllabary.
pub const MAX_CHART_LETTERS: usize = 80;

#[derive(Clone)]
pub struct ChartContext {
    pub lang: Lang,
    pub view: View,
    /// The setup from which `overview` was computed.
    pub setup: ChainSpec,
    pub overview: Rc<GraphSummary>,
}

/// Returns the first letter of the list's alphabet.
pub fn get_first_letter(overview: &GraphSummary) -> char {
    match overview.script {
        Script::Latin => 'a',
        Script::Cyrillic => 'а',
        Script::Kana => 'あ',
        Script::Greek => 'α',
        _ => overview.ranks.iter().map(|rank| rank.letter).min().unwrap_or('a'),
    }
}

/// Returns the message selector: "city" or "word".
fn get_entry_kind(overview: &GraphSummary) -> &'static str {
    if overview.has_places { "city" } else { "word" }
}

/// The arguments of a question's message: the results of [`get_first_letter`] and [`get_entry_kind`].
type QuestionArgs = (AttrValue, &'static str);

pub fn render_question(
    view: View,
    question: fn(Lang, QuestionArgs) -> AttrValue,
    render_answer: fn(&ChartContext) -> Html,
) -> Html {
    let question = Callback::from(move |(lang, question_args)| question(lang, question_args));
    html! { <Question {view} {question} answer={Callback::from(move |context| render_answer(&context))} /> }
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub view: View,
    pub question: Callback<(Lang, QuestionArgs), AttrValue>,
    pub answer: Callback<ChartContext, Html>,
    /// Shown above the answer, also while the list is loading or invalid.
    #[prop_or_default]
    pub controls: Html,
}

#[component]
pub fn Question(QuestionProps { view, question, answer, controls }: &QuestionProps) -> Html {
    let lang = use_host().lang;
    let overview_task = use_query(Some(RunCommand::new(build_setup(view), SummarizeGraph)));
    let loaded_setup = use_mut_ref(|| build_setup(view));
    if overview_task.get_fresh_value().is_some() {
        loaded_setup.replace(build_setup(view));
    }
    let setup = loaded_setup.borrow().clone();
    let render_overview = |overview: &Rc<GraphSummary>| {
        answer.emit(ChartContext { lang, view: view.clone(), setup, overview: overview.clone() })
    };
    let question_args = match overview_task.get_value() {
        Some(overview) => (lang.to_uppercase_letter(get_first_letter(&overview)), get_entry_kind(&overview)),
        None => (t!(lang, "chain-explore-alphabet-start"), "word"),
    };
    let content = ui::concat_nodes([controls.clone(), overview_task.render_result(render_overview)]);
    ui::render_finding(question.emit((lang, question_args)), content)
}

impl ChartContext {
    /// Sends `request` and renders its reply. While a newer request is pending, the previous reply keeps its previous
    /// `render` callback.
    pub fn render_query<R: Request + Clone + PartialEq>(
        &self,
        request: R,
        render: impl Fn(&Self, &R::Reply) -> Html + 'static,
    ) -> Html {
        let context = self.clone();
        html! { <QueryResult<R> {request} render={Callback::from(move |reply: Rc<R::Reply>| render(&context, &reply))} /> }
    }

    /// Returns the most frequent first and last letters, limited to about `MAX_CHART_LETTERS`, in code-point order.
    pub fn get_chart_letters(&self) -> Vec<LetterRank> {
        let ranks = &self.overview.ranks;
        let mut min_frequency = 0;
        while ranks.iter().filter(|rank| rank.starts + rank.ends > min_frequency).count() > MAX_CHART_LETTERS {
            min_frequency += 1 + min_frequency / 8;
        }
        let is_visible =
            |rank: &LetterRank| ranks.len() <= MAX_CHART_LETTERS || rank.starts + rank.ends >= min_frequency;
        let mut letters: Vec<_> = ranks.iter().copied().filter(is_visible).take(2 * MAX_CHART_LETTERS).collect();
        sort_cold_by_key(&mut letters, |rank| rank.letter);
        letters
    }

    /// Returns the chart letters that satisfy `predicate`, and `selected_letter`, in code-point order.
    pub fn list_letters_with(&self, selected_letter: char, predicate: fn(&LetterRank) -> bool) -> Vec<char> {
        let mut letters: Vec<char> =
            self.get_chart_letters().into_iter().filter(predicate).map(|rank| rank.letter).collect();
        if let Err(index) = letters.binary_search(&selected_letter) {
            letters.insert(index, selected_letter);
        }
        letters
    }

    /// The other first letter that answers the last letter `letter`, if any.
    pub fn get_alternate(&self, letter: char) -> Option<char> {
        self.overview.alternates.iter().find(|pair| pair.0 == letter).map(|pair| pair.1)
    }

    /// Returns the message selector: "city" or "word".
    pub fn get_entry_kind(&self) -> &'static str {
        get_entry_kind(&self.overview)
    }

    /// Returns the header for a column of chain lengths.
    pub fn get_length_header(&self) -> AttrValue {
        if self.overview.has_places { t!(self.lang, "chain-explore-cities") } else { t!(self.lang, "common-words") }
    }

    fn find_rank(&self, letter: char) -> Option<&LetterRank> {
        self.overview.ranks.iter().find(|rank| rank.letter == letter)
    }

    /// Returns the letter in the setting `name`, or `default` if the list lacks it, and its select control.
    pub fn render_letter_field(&self, name: &'static str, label: AttrValue, default: char) -> (char, Html) {
        let requested_letter = self.lang.get_orthography().compute_key(&self.view.get_or(name, "")).chars().next();
        let letter = requested_letter.filter(|&letter| self.find_rank(letter).is_some()).unwrap_or(default);
        let build_choice = |letter: char| (letter.to_string().into(), self.lang.to_uppercase_letter(letter));
        let choices: Vec<_> = self.list_letters_with(letter, |_| true).into_iter().map(build_choice).collect();
        (letter, ui::render_select(label, &letter.to_string(), &choices, self.view.create_setter(name)))
    }

    /// Returns a walk's start letter and its select control. The default is the most frequent first letter.
    pub fn render_start_field(&self) -> (char, Html) {
        let most_frequent = self.overview.ranks.iter().max_by_key(|rank| (rank.starts, std::cmp::Reverse(rank.letter)));
        self.render_letter_field(
            "start",
            self.lang.translate(&super::START_ATTRIBUTE.label),
            most_frequent.map_or(' ', |rank| rank.letter),
        )
    }

    /// Formats up to `MAX_CHART_LETTERS` of `letters`, with an ellipsis if there are more.
    pub fn format_letters(&self, letters: &[char]) -> AttrValue {
        let text = self.lang.format_letter_list(&letters[..letters.len().min(MAX_CHART_LETTERS)]);
        if letters.len() > MAX_CHART_LETTERS { format!("{text}, …").into() } else { text }
    }

    pub fn format_coverage(&self, length: usize) -> AttrValue {
        self.lang.format_percent(length as f64 / self.overview.entry_count as f64, 1)
    }

    /// Renders a chain with a download button.
    pub fn render_chain(&self, lines: &str, file_stem: &str) -> Html {
        ui::render_table_section(self.render_word_list(lines, "chain-line", file_stem))
    }

    /// Renders a word list with a button that downloads it as `{file_stem}.txt`.
    pub fn render_word_list(&self, lines: &str, class: &'static str, file_stem: &str) -> Html {
        self.render_marked_word_list(lines, Vec::new(), class, file_stem)
    }

    /// As [`render_word_list`](Self::render_word_list), and highlights each word whose item in `marks` is true.
    pub fn render_marked_word_list(&self, lines: &str, marks: Vec<bool>, class: &'static str, file_stem: &str) -> Html {
        let lines = AttrValue::from(lines.to_owned());
        let content = lines.clone();
        let get_text = Callback::from(move |()| format!("{content}\n"));
        let label = t!(self.lang, "chain-explore-download-the-words", kind = self.get_entry_kind());
        html! {
            <div class={classes!("stack", class)}>
                <ui::WordList {lines} {marks} />
                { ui::render_unless_bare(html! { <div>{ ui::render_download_button(label, format!("{file_stem}.txt"), get_text) }</div> }) }
            </div>
        }
    }
}

#[derive(Properties)]
struct QueryResultProps<R: Request> {
    request: R,
    render: Callback<Rc<R::Reply>, Html>,
}

impl<R: Request> PartialEq for QueryResultProps<R> {
    fn eq(&self, other: &Self) -> bool {
        self.render == other.render
    }
}

#[component]
fn QueryResult<R: Request + Clone + PartialEq>(props: &QueryResultProps<R>) -> Html {
    let task = use_query(Some(props.request.clone()));
    let render = use_mut_ref(|| props.render.clone());
    if task.get_fresh_value().is_some() {
        render.replace(props.render.clone());
    }
    let render = render.borrow().clone();
    task.render_result(|reply| render.emit(reply.clone()))
}
