//! The roles of columns: from the options, then from the headers, then from the values.

use super::ColumnRoles;
use super::profile::ColumnProfile;
use crate::words::read::grid::{Format, Style};
use crate::words::read::values::{Label, Unit, find_country_code, is_pronunciation, parse_degrees, parse_population};
use crate::words::{ColumnChoice, ListError, ParseOptions, Role, Warning, WarningCode};

/// Two columns whose scores differ by less than this are both plausible as the word column.
const AMBIGUITY_MARGIN: i32 = 20;
/// The percentage of its values that identifies a column without a header.
const MIN_MATCHING_PERCENTAGE: usize = 80;
/// Beside a country, smaller numbers may be ranks or years.
const MIN_INFERRED_POPULATION: u32 = 2100;

struct Assignment<'a> {
    profiles: &'a [ColumnProfile<'a>],
    format: &'a Format,
    options: &'a ParseOptions,
    roles: ColumnRoles,
}

pub(super) fn assign_columns(
    profiles: &[ColumnProfile<'_>],
    format: &Format,
    options: &ParseOptions,
    warnings: &mut Vec<Warning>,
) -> Result<ColumnRoles, ListError> {
    let names: Vec<&str> = profiles.iter().map(|profile| profile.name).collect();
    let mut assignment = Assignment { profiles, format, options, roles: ColumnRoles::default() };
    for role in Role::ASSIGNABLE {
        if let Some(choice) = options.get_column_choice(role).filter(|&choice| *choice != ColumnChoice::None) {
            let to_error = |available| ListError::NoSuchColumn { column: choice.to_string(), available };
            assignment.roles.0[role as usize] = Some(choice.find_index(&names).map_err(to_error)?);
        }
    }
    if assignment.roles.get_column(Role::Word).is_none() {
        assignment.roles.0[Role::Word as usize] = Some(assignment.select_word_column(warnings));
    }
    for role in Role::ASSIGNABLE {
        assignment.assign_best(role, &|profile| rank_named_detail(profile, role));
    }
    assignment.infer_places();
    // Beside a place, other text is its region or another of its names.
    if [Role::Country, Role::Population, Role::Latitude].iter().all(|&role| assignment.roles.get_column(role).is_none())
    {
        assignment.infer_topics_and_clues();
    }
    Ok(assignment.roles)
}

impl Assignment<'_> {
    fn iter_free_columns(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let is_free = |&index: &usize| {
            self.roles.get_role(index) == Role::Unused && self.profiles[index].declared_role != Some(Role::Unused)
        };
        (0..self.profiles.len()).filter(is_free)
    }

    /// Gives `role` to the first free column of the lowest `rank`, unless the role is assigned or an option disables it.
    fn assign_best(&mut self, role: Role, rank: &dyn Fn(&ColumnProfile<'_>) -> Option<usize>) {
        if self.options.get_column_choice(role).is_none() && self.roles.get_column(role).is_none() {
            let ranks = self.iter_free_columns().filter_map(|index| Some((rank(&self.profiles[index])?, index)));
            self.roles.0[role as usize] = ranks.min().map(|(_, index)| index);
        }
    }

    fn select_word_column(&self, warnings: &mut Vec<Warning>) -> usize {
        let Self { profiles, format, .. } = *self;
        let is_deck = |index: usize| profiles[index].declared_role.is_some() && format.style == Style::Cards;
        let candidates = self.iter_free_columns().filter(|&index| profiles[index].word_likeness > 0 && !is_deck(index));
        let max_value_count = candidates.clone().map(|index| profiles[index].values.len()).max().unwrap_or(1);
        // People write the word before its clue.
        // In typed pairs, a line without a separator is in the first column, whatever it contains.
        let is_text = |index: usize| profiles[index].is_text() || format.style == Style::Pairs;
        let first_text = candidates.clone().find(|&index| is_text(index) && !profiles[index].is_repetitive());
        let has_word_header =
            profiles.iter().any(|profile| matches!(profile.label, Some(Label::Role(Role::Word) | Label::Name)));
        let first_bonus = match format.style {
            _ if has_word_header => 15,
            Style::Pairs | Style::Cards => 85,
            _ if profiles.len() == 2 && format.separator.as_deref().is_none_or(|separator| separator == "\t") => 55,
            _ => 15,
        };
        // About 100 for distinct words in two thirds of the rows, plus the weights of its header and its position.
        let score = |index: usize| {
            let header_weight = match profiles[index].label {
                Some(Label::Role(Role::Word)) => 70,
                Some(Label::Name) => 50,
                Some(Label::Role(_)) => -45,
                _ => 0,
            };
            let weight = profiles[index].word_likeness as i32
                + header_weight
                + if Some(index) == first_text { first_bonus } else { 0 };
            weight.max(1) * profiles[index].distinct_count as i32
                / profiles[index].values.len().max(max_value_count * 2 / 3) as i32
        };
        let find_best = |excluded| {
            candidates.clone().rev().filter(|&index| Some(index) != excluded).max_by_key(|&index| score(index))
        };
        let Some(best) = find_best(None) else { return self.iter_free_columns().next().unwrap_or(0) };
        let expected_column = if format.style == Style::Pairs { candidates.clone().next() } else { first_text };
        let is_unconfirmed = |&first: &usize| profiles[best].label.or(profiles[first].label).is_none();
        let close_rival = find_best(Some(best)).filter(|&rival| score(best) - score(rival) < AMBIGUITY_MARGIN);
        let rival = close_rival.or(expected_column.filter(is_unconfirmed));
        let rival = rival.filter(|&rival| rival < best || !has_countries(&profiles[rival]));
        // The header names another column, which is empty or has few words.
        let is_detail = matches!(profiles[best].label, Some(Label::Role(Role::Clue | Role::Topic | Role::Country)));
        let named = profiles
            .iter()
            .find(|profile| is_detail && rival.is_none() && profile.label == Some(Label::Role(Role::Word)));
        warnings.extend(named.map(|named| Warning::new(WarningCode::Column, profiles[best].values[0], named.name)));
        let mut pairs = rival.into_iter().flat_map(|rival| profiles[best].values.iter().zip(&profiles[rival].values));
        let example = pairs.find(|(chosen, alternative)| chosen != alternative);
        warnings.extend(example.map(|(chosen, alternative)| Warning::new(WarningCode::Column, chosen, alternative)));
        best
    }

    /// Finds a column of countries without a header, and beside it the only one of large numbers.
    fn infer_places(&mut self) {
        self.assign_best(Role::Country, &|profile| has_countries(profile).then_some(0));
        let Some(country_column) = self.roles.get_column(Role::Country) else { return };
        // In “Paris - France” the country is also the clue.
        let is_pair = self.profiles.len() == 2 && self.profiles[country_column].label.is_none();
        if is_pair && self.options.clue_column.is_none() {
            self.roles.0[Role::Clue as usize] = Some(country_column);
        }
        let is_large = |value: &str| parse_population(value, None) >= Some(MIN_INFERRED_POPULATION);
        let is_population = |profile: &ColumnProfile<'_>| {
            profile.name.is_empty() && profile.compute_percentage(&is_large) >= MIN_MATCHING_PERCENTAGE
        };
        let (before, after) = self.profiles.split_at(self.roles.get_word_column());
        if !before.iter().any(is_population) && after.iter().filter(|profile| is_population(profile)).count() == 1 {
            self.assign_best(Role::Population, &|profile| is_population(profile).then_some(0));
        }
    }

    /// Of the text columns whose header names no other role, a repetitive one has the topics, and another the clues.
    fn infer_topics_and_clues(&mut self) {
        let (words, width) = (&self.profiles[self.roles.get_word_column()], self.profiles.len());
        let is_unnamed =
            |profile: &ColumnProfile<'_>| !matches!(profile.label, Some(Label::Role(role)) if role != Role::Word);
        let is_group = |profile: &ColumnProfile<'_>| {
            profile.declared_role == Some(Role::Topic)
                || profile.values.len() > 2
                    && profile.is_repetitive()
                    && (width > 2 || count_runs(profile) * 2 <= profile.values.len())
        };
        self.assign_best(Role::Topic, &|profile| {
            // The best column has several values, and equal ones are adjacent. Short values are articles or grammatical tags.
            let has_names = profile.compute_percentage(&|value| value.chars().nth(3).is_some()) > 50;
            let is_topic = profile.declared_role.is_some()
                || has_names && (profile.name.is_empty() || count_runs(profile) == profile.distinct_count);
            (is_topic && is_unnamed(profile) && is_group(profile) && profile.is_text()).then(|| {
                (1 + count_runs(profile) * usize::from(profile.declared_role.is_none())) * 1000 / profile.distinct_count
            })
        });
        self.assign_best(Role::Clue, &|profile| {
            // A sum such as “2+2” is a clue, but a count is not.
            let is_text = profile.is_text()
                || width == 2 && profile.compute_percentage(&|value| value.contains(['+', '×', '*', '÷'])) >= 50;
            let defects = [
                profile.compute_percentage(&is_pronunciation) > 50,
                profile.values.len() * 2 < words.values.len(),
                profile.label != Some(Label::Language),
                profile.detect_script() == words.detect_script(),
            ];
            // The first defect is the most significant bit of the rank.
            let rank = defects.into_iter().fold(0, |rank, has_defect| rank * 2 + usize::from(has_defect));
            (is_unnamed(profile) && is_text && !is_group(profile) && profile.values != words.values).then_some(rank)
        });
    }
}

fn count_runs(profile: &ColumnProfile<'_>) -> usize {
    profile.values.chunk_by(|left, right| left == right).count()
}

fn has_countries(profile: &ColumnProfile<'_>) -> bool {
    profile.label.is_none()
        && profile.compute_percentage(&|value| find_country_code(value).is_some()) >= MIN_MATCHING_PERCENTAGE
}

/// Ranks a column whose header names `role`: first by the share of its values that fit, then by its header.
fn rank_named_detail(profile: &ColumnProfile<'_>, role: Role) -> Option<usize> {
    if profile.label != Some(Label::Role(role)) || profile.values.is_empty() {
        return None;
    }
    let unit = Unit::from_header(profile.name);
    let fit = match role {
        // A constant column, such as a single deck, ranks below tags, and numbers rank below names.
        Role::Topic => 100 - usize::from(profile.distinct_count == 1) - usize::from(!profile.is_text()),
        // An unknown name can be a fictional country, but an unknown code or a number is a key into another table.
        Role::Country => profile
            .compute_percentage(&|value| find_country_code(value).is_some())
            .max(usize::from(profile.compute_percentage(&|value| value.contains(char::is_lowercase)) > 50)),
        Role::Population => profile.compute_percentage(&|value| parse_population(value, unit).is_some()),
        Role::Latitude | Role::Longitude => profile.compute_percentage(&|value| parse_degrees(value, 180.0).is_some()),
        _ => 100,
    };
    (fit > 0).then_some(((100 - fit) << 16) + profile.label_rank)
}
