import CoreFeature

/// A feature's type, with its share of the outside world.
struct Module: Sendable {
    let type: any Feature.Type
    let platform: Platform

    /// Whether the feature has ever stored anything.
    var hasData: Bool {
        // A log whose database has gone still counts, so that `doctor` reports the loss.
        let path = platform.database.path
        return FileSystem.mayExist(path) || FileSystem.mayExist(path + "-wal")
    }

    func makeFeature() -> any Feature {
        type.init(platform: platform)
    }
}
