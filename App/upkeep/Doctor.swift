import CoreDatabase
import CoreDomain
import CoreNetwork
import CorePresentation

/// Checks each feature's data, and says what is configured. It never shows a secret.
struct Doctor {
    let container: AppContainer

    func examine() async -> Report {
        var features: [FeatureHealth] = []
        for module in container.modules {
            features.append(await examine(module))
        }
        return report(on: features)
    }

    private func examine(_ module: Module) async -> FeatureHealth {
        do {
            try Database.checkLibrary()
            guard module.hasData else { return FeatureHealth(module: module) }

            let lastMigration = try await module.platform.database.check()
            return FeatureHealth(module: module, lastMigration: lastMigration)
        } catch {
            return FeatureHealth(module: module, problem: error.explanation)
        }
    }

    private var hasChafa: Bool {
        container.modules.first?.platform.processes.isInstalled("chafa") == true
    }

    private var posterAdvice: String {
        let chafa = hasChafa ? "chafa is installed" : "install chafa to see them"
        let colour = container.environment["NO_COLOR"] == nil ? "" : ", and NO_COLOR unset"
        return "\(chafa); they also need a key for TMDB\(colour)"
    }

    private var networkAdvice: String {
        if LibCurl.isInstalled {
            return "libcurl is installed"
        }
        return "libcurl is missing, so nothing can be fetched. \(LibCurl.remedy)"
    }

    private func examineSettings() -> String? {
        do {
            _ = try AppSettings(container: container).list()
            return nil
        } catch {
            return error.message
        }
    }

    private func report(on features: [FeatureHealth]) -> Report {
        let settingsProblem = examineSettings()
        let isHealthy = settingsProblem == nil && features.allSatisfy { $0.problem == nil }
        var generalRows = [
            [AppName.title, AppVersion.current],
            ["SQLite", Database.libraryVersion],
            ["Data", container.folder],
            ["Network", networkAdvice],
            ["Posters", posterAdvice],
        ]
        if let settingsProblem {
            generalRows.append(["Settings", settingsProblem])
        }
        let blankRow = [""]
        let featureRows = features.flatMap { [blankRow] + $0.rows }
        let rows = generalRows + featureRows

        var report = Report(
            TextTable("", "").text(rows),
            json: [
                "version": AppVersion.current,
                "sqlite": Database.libraryVersion,
                "folder": container.folder,
                "ok": isHealthy,
                "settings_problem": settingsProblem,
                "has_chafa": hasChafa,
                "has_libcurl": LibCurl.isInstalled,
                "features": features,
            ]
        )
        report.isFailure = !isHealthy
        return report
    }
}
