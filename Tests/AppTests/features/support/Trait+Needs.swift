import CoreFeature
import Testing

@testable import App

extension Trait where Self == ConditionTrait {
    /// Skips a test when the shipped feature that it types into has been removed.
    static func needs(_ word: String) -> Self {
        .enabled(if: featureList.contains { $0.word == word })
    }
}
