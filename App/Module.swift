import CoreFeature

/// A feature's type, with its share of the outside world.
struct Module: Sendable {
    let type: any Feature.Type
    let platform: Platform

    /// Whether the feature has ever stored anything.
    var hasData: Bool {
        FileSystem.mayExist(platform.database.path)
    }

    func makeFeature() -> any Feature {
        type.init(platform: platform)
    }
}
