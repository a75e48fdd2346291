#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    bukva_web::fuzzing::check_backup(bytes);
});
