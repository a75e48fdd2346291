//! Tests traces, quizzes, the order comparison and the rejection study against direct recomputation.

use std::collections::{BTreeSet, HashMap};

use bukva_core::Job;
use bukva_core::app::names::get_small_source_size;
use bukva_core::app::words::DictionaryExt;
use bukva_core::names::{
    Flaw, ModelKind, NameError, NameModel, OrderComparison, RejectionStudy, Request, Shortfall, ShortfallCode, Trace,
    TraceOptions, Training,
};
use bukva_core::words::Dictionary;

use crate::names::{generate_batch, train_model};
use crate::reference::load_list;

fn run_trace(model: &NameModel, prefix: &str, is_ended: bool) -> Result<Trace, Shortfall> {
    let options = TraceOptions::default().with_beginning(prefix).with_is_ended(is_ended);
    model.trace(&options).unwrap().run()
}

#[test]
fn sampled_letters_of_trace_concatenate_to_name() {
    let model = train_model("towns-de-latin.txt");
    // Few towns start with U, so it is not among the eight most probable initial letters.
    assert!(model.next_letters("")[..8].iter().all(|next| next.letter != "u"));
    for prefix in ["", "Ro", "U"] {
        let trace = run_trace(&model, prefix, false).unwrap();
        assert!(trace.name.starts_with(prefix));
        assert_eq!(model.flaw(&trace.name), None);
        assert_eq!(trace.steps.len(), trace.name.chars().count() + 1);
        assert!(trace.steps.iter().all(|step| step.letters.len() == 8));
        let sampled_letters: String =
            trace.steps.iter().map(|step| step.letters[step.taken.unwrap()].letter.as_str()).collect();
        assert_eq!(sampled_letters, trace.name.to_lowercase());
    }
}

#[test]
fn trace_accepts_real_name_and_rejects_zero_probability_name() {
    let model = train_model("towns-de-latin.txt");
    let real_name_trace = run_trace(&model, "Hamburg", true).unwrap();
    assert_eq!(real_name_trace.name, "Hamburg");
    assert_eq!(real_name_trace.nearest.edits, 0);
    assert_eq!(run_trace(&model, "Hamburg", false).unwrap().name.get(..7), Some("Hamburg"));
    let classic_model =
        NameModel::train(&load_list("towns-de-latin.txt"), Training::new(ModelKind::Classic, 3)).unwrap();
    assert_eq!(run_trace(&classic_model, "Hamb", true).unwrap_err().code, ShortfallCode::Impossible);
}

#[test]
fn quiz_labels_real_names_and_excludes_top_ranked_third() {
    let towns = load_list("towns-ru.txt");
    let model = train_model("towns-ru.txt");
    let mut real_name_count = 0;
    for seed in 0..20 {
        let questions = model.quiz(seed).unwrap().run().unwrap();
        assert_eq!(questions.iter().map(|question| &question.name).collect::<BTreeSet<_>>().len(), 10);
        for question in questions {
            let rank = towns.words().position(|town| town == question.name);
            assert_eq!(rank.is_some(), question.nearest.is_none(), "{question:?}");
            assert!(rank.is_none_or(|rank| rank >= towns.len() / 3), "{question:?}");
            real_name_count += usize::from(rank.is_some());
        }
    }
    assert!((75..=125).contains(&real_name_count), "{real_name_count} of 200");
}

#[test]
fn quiz_and_order_comparison_reject_small_source() {
    let towns = Dictionary::from_words(["Bonn", "Ulm"]).unwrap();
    let model = NameModel::train(&towns, Training::default()).unwrap();
    assert_eq!(get_small_source_size(&model), Some(2));
    assert_eq!(model.quiz(1).err(), Some(NameError::TooFewNames { min: 20, actual: 2 }));
    assert_eq!(OrderComparison::new(&towns, 1).err(), Some(NameError::TooFewNames { min: 10, actual: 2 }));
}

#[test]
fn rejection_study_counts_flaws_of_unfiltered_names() {
    let model = train_model("towns-ru.txt");
    let mut counts = HashMap::new();
    for flaw in
        generate_batch(&model, 1000, |request| request.filters = false).names.iter().filter_map(|name| model.flaw(name))
    {
        *counts.entry(flaw).or_insert(0) += 1;
    }
    let study = RejectionStudy::new(&model, 1).run();
    assert_eq!(study.reasons.iter().map(|reason| (reason.flaw, reason.count)).collect::<HashMap<_, _>>(), counts);
    assert!(study.reasons.is_sorted_by(|a, b| a.count >= b.count));
    for reason in &study.reasons {
        assert_eq!(reason.examples.is_empty(), reason.flaw == Flaw::Obscenity);
        assert!(reason.examples.iter().all(|name| model.flaw(name) == Some(reason.flaw)));
    }
    assert_eq!(study.passed.iter().filter(|name| model.flaw(name).is_none()).count(), 12);
}

#[test]
fn sliced_order_comparison_matches_individual_models() {
    let towns = Dictionary::from_words(load_list("towns-de-latin.txt").words().take(100)).unwrap();
    let mut task = OrderComparison::new(&towns, 7).unwrap();
    let mut fractions = Vec::new();
    let results = loop {
        match task.advance(100) {
            Some(results) => break results,
            None => fractions.push(task.progress().fraction()),
        }
    };
    assert!(fractions.is_sorted());
    let trainings =
        [ModelKind::Classic, ModelKind::Smoothed].map(|kind| [1, 2, 3, 4, 5].map(|order| Training::new(kind, order)));
    assert_eq!(results.iter().map(|result| result.training).collect::<Vec<_>>(), trainings.concat());
    for (seed, result) in (7..).zip(results) {
        let request = Request::new(1000, seed).with_filters(false);
        let names = NameModel::train(&towns, result.training).unwrap().generate(&request).unwrap().run().names;
        let copy_count =
            names.iter().filter(|name| towns.entries().any(|town| town.key() == towns.compute_key(name))).count();
        assert_eq!(result.samples, names[..5]);
        assert_eq!(result.copies, copy_count as f64 / 1000.0);
        assert_eq!(result.bits, NameModel::measure_bits_per_letter(&towns, result.training).unwrap().run());
    }
}

#[test]
fn source_quality_matches_direct_counts() {
    let lists = ["towns-ie.txt", "towns-cn.txt"].map(load_list);
    let result = NameModel::measure_recognisability(&lists, Training::default(), 1).unwrap().run();
    let quality = &result.sources[0].quality;
    let model = train_model("towns-ie.txt");
    let batches = (1..=50).flat_map(|seed| generate_batch(&model, 20, |request| request.seed = seed).names);
    let names: Vec<_> = batches.collect();
    assert_eq!(quality.variety, names.iter().collect::<BTreeSet<_>>().len() as f64 / 1000.0);
    assert_eq!(quality.examples, names[..3]);
    let unfiltered_names = generate_batch(&model, 1000, |request| request.filters = false).names;
    let (copies, others): (Vec<_>, Vec<_>) = unfiltered_names.iter().partition(|name| model.nearest(name).edits < 2);
    let junk_count = others.iter().filter(|name| model.flaw(name).is_some_and(|flaw| flaw != Flaw::Length)).count();
    assert!(!copies.is_empty() && junk_count > 0);
    assert_eq!((quality.copies, quality.junk), (copies.len() as f64 / 1000.0, junk_count as f64 / 1000.0));
}
