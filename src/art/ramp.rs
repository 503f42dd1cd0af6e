//! The colours of the scent.

pub use crate::formats::settings::Ramp;

impl Ramp {
    /// `fraction` is 0 at the target and 1 at the farthest tile.
    pub fn colour(self, fraction: f32) -> [u8; 3] {
        let gradient = match self {
            Self::Viridis => colorous::VIRIDIS,
            Self::Classic => colorous::RED_YELLOW_GREEN,
        };
        gradient.eval_continuous(1.0 - f64::from(fraction)).into_array()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_is_yellow_or_green_and_far_is_purple_or_red() {
        let ends = |ramp: Ramp| [0.0, 1.0].map(|fraction| ramp.colour(fraction));
        assert_eq!(ends(Ramp::Viridis), [[253, 231, 37], [68, 1, 84]]);
        let [[near_red, near_green, _], [far_red, far_green, _]] = ends(Ramp::Classic);
        assert!(near_green > near_red && far_red > far_green);
    }
}
