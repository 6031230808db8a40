import CoreDatabase
import CorePresentation
import Foundation

/// Checks each feature's data, and says what is configured. It never shows a secret.
struct Doctor {
    private struct Finding: JSONConvertible {
        let module: Module
        var schema: String?
        var problem: String?

        var path: String { module.platform.database.path }
        var variables: [String] { module.platform.environment.keys.sorted() }
        var hasSecret: Bool { access(module.platform.secrets.path, F_OK) == 0 }

        var lines: [[String]] {
            let state = problem ?? schema.map { "intact, at migration \($0)" } ?? "not used yet"
            let settings = (hasSecret ? ["a stored credential"] : []) + variables
            return [[module.type.name, path], ["", state]]
                + (settings.isEmpty ? [] : [["", "has " + settings.joined(separator: ", ")]])
        }

        var json: JSON {
            [
                "name": module.type.word, "path": path, "ok": problem == nil, "problem": problem,
                "migration": schema,
                "has_credential": hasSecret, "variables": variables,
            ]
        }
    }

    let container: AppContainer

    func examine() async -> Report {
        var found: [Finding] = []
        for module in container.modules { found.append(await examine(module)) }
        let findings = found
        let isHealthy = findings.allSatisfy { $0.problem == nil }
        let general = [
            ["Satchel", Satchel.version], ["SQLite", Database.libraryVersion],
            ["Data", container.folder],
        ]
        var report = Report(
            TextTable("", "").text(general + findings.flatMap { [[""]] + $0.lines }),
            json: [
                "version": Satchel.version, "sqlite": Database.libraryVersion,
                "folder": container.folder,
                "ok": isHealthy,
                "features": findings,
            ]
        )
        report.isFailure = !isHealthy
        return report
    }

    private func examine(_ module: Module) async -> Finding {
        guard module.hasData else { return Finding(module: module) }
        do {
            return Finding(module: module, schema: try await module.platform.database.check())
        } catch {
            return Finding(module: module, problem: error.explanation)
        }
    }
}
