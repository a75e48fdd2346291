//! Prints the public items of the rustdoc JSON file named by the first argument, one per line.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json_path = std::env::args().nth(1).ok_or("usage: api-report RUSTDOC_JSON_PATH")?;
    let public_api = public_api::Builder::from_rustdoc_json(json_path)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .omit_auto_derived_impls(true)
        .build()?;
    print!("{public_api}");
    Ok(())
}
