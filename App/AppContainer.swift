import CoreDomain
import CoreFeature
import CoreNetwork
import Foundation

/// A feature's type, with its share of the outside world.
struct Module: Sendable {
    let type: any Feature.Type
    let platform: Platform

    func makeFeature() -> any Feature { type.init(platform: platform) }

    /// Whether the feature has ever stored anything.
    var hasData: Bool { access(platform.database.path, F_OK) == 0 || errno != ENOENT }
}

/// Builds a `Platform` for each feature. Nothing is opened until a feature needs it.
struct AppContainer: Sendable {
    let folder: String
    let environment: [String: String]
    let time: any TimeSource
    let modules: [Module]

    init(
        types: [any Feature.Type],
        environment: [String: String],
        time: any TimeSource,
        http: any HTTPTransport
    ) {
        let environment = environment.filter { !$0.value.isEmpty }
        let shared = environment["XDG_DATA_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
        let folder =
            environment["SATCHEL_HOME"]
            ?? (shared ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.local/share")
            + "/satchel"
        (self.folder, self.environment, self.time) = (folder, environment, time)
        modules = types.map {
            Module(
                type: $0,
                platform: Platform(
                    for: $0,
                    folder: folder,
                    time: time,
                    http: http,
                    environment: environment
                )
            )
        }
    }

    nonisolated(nonsending) func close() async {
        for module in modules { await module.platform.database.close() }
    }
}
