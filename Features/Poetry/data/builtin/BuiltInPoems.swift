import CoreDomain
import Foundation

/// The poems that come with the app.
struct BuiltInPoems: ObtainPoems {
    func poets() async -> Result<[String], PoetryError> {
        .success([Poet.builtInName])
    }

    func poems(
        by poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async -> Result<PoemBatch, PoetryError> {
        await .catching {
            guard poet == Poet.builtInName else { return PoemBatch() }

            let poems = try Self.text.split(separator: "\n%\n").map { entry in
                let lines = entry.components(separatedBy: "\n")
                return try Poem(title: lines.first, author: poet, lines: Array(lines.dropFirst()))
            }
            return PoemBatch(poems: poems)
        }
    }

    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let batch = await poems(by: poet) { _ in }
        return batch.map { $0.randomPoem(maxLines: maxLines) }
    }
}
