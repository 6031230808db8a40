import CoreDatabase
import CoreDomain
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
        guard module.hasData else { return FeatureHealth(module: module) }

        do {
            let lastMigration = try await module.platform.database.check()
            return FeatureHealth(module: module, lastMigration: lastMigration)
        } catch {
            return FeatureHealth(module: module, problem: error.explanation)
        }
    }

    private func report(on features: [FeatureHealth]) -> Report {
        let isHealthy = features.allSatisfy { $0.problem == nil }
        let generalRows = [
            [AppName.title, AppVersion.current],
            ["SQLite", Database.libraryVersion],
            ["Data", container.folder],
        ]
        let blankRow = [""]
        let featureRows = features.flatMap { [blankRow] + $0.rows }

        var report = Report(
            TextTable("", "").text(generalRows + featureRows),
            json: [
                "version": AppVersion.current,
                "sqlite": Database.libraryVersion,
                "folder": container.folder,
                "ok": isHealthy,
                "features": features,
            ]
        )
        report.isFailure = !isHealthy
        return report
    }
}
