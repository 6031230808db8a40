import CoreDomain
import CoreFeature
import CoreNetwork

/// Builds a `Platform` for each feature. Nothing is opened until a feature needs it.
///
///     let container = AppContainer(types: featureList, environment: [:], time: time, http: http)
///     let features = container.modules.map { $0.makeFeature() }
struct AppContainer: Sendable {
    /// The folder that holds every feature's data.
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
        // An empty variable counts as one that is not set.
        let environment = environment.filter { !$0.value.isEmpty }
        let folder = Self.dataFolder(in: environment)
        let processes = SystemProcesses(folder: folder, environment: environment)

        self.folder = folder
        self.environment = environment
        self.time = time
        self.modules = types.map { type in
            let platform = Platform(
                for: type,
                folder: folder,
                time: time,
                http: http,
                environment: environment,
                processes: processes
            )
            return Module(type: type, platform: platform)
        }
    }

    /// Whether another process has written to any open database since the last call.
    func hasOutsideChanges() async -> Bool {
        // Every database is asked, so that each one notes what it has now seen.
        var hasChanges = false
        for module in modules {
            do {
                if try await module.platform.database.hasOutsideChanges() {
                    hasChanges = true
                }
            } catch {
                // The screen then loads again, meets the same failure, and shows it.
                hasChanges = true
            }
        }
        return hasChanges
    }

    nonisolated(nonsending) func close() async {
        for module in modules {
            await module.platform.database.close()
        }
    }

    private static func dataFolder(in environment: [String: String]) -> String {
        if let chosenFolder = environment[AppName.variable("HOME")] {
            return chosenFolder
        }
        // The XDG specification says to ignore a relative path.
        if let sharedFolder = environment["XDG_DATA_HOME"], sharedFolder.hasPrefix("/") {
            return "\(sharedFolder)/\(AppName.command)"
        }
        let home = environment["HOME"] ?? FileSystem.homeFolder
        return "\(home)/.local/share/\(AppName.command)"
    }
}
