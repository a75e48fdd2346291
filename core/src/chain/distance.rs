//! Great-circle distance.

const EARTH_RADIUS_KM: f64 = 6371.0;

/// The haversine formula. `from` and `to` are (latitude, longitude) pairs in degrees.
pub(super) fn compute_distance_km(from: (f32, f32), to: (f32, f32)) -> f64 {
    let to_radians = |degrees: f32| f64::from(degrees).to_radians();
    let compute_haversine = |angle: f64| (1.0 - libm::cos(angle)) / 2.0;
    let latitude_term = compute_haversine(to_radians(to.0) - to_radians(from.0));
    let longitude_term = compute_haversine(to_radians(to.1) - to_radians(from.1));
    let central_haversine =
        latitude_term + libm::cos(to_radians(from.0)) * libm::cos(to_radians(to.0)) * longitude_term;
    2.0 * EARTH_RADIUS_KM * libm::asin(central_haversine.clamp(0.0, 1.0).sqrt())
}
