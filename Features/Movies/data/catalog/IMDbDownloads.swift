import CoreDomain
import CoreNetwork
import Foundation

/// Downloads IMDb's data sets into a temporary folder.
struct IMDbDownloads: CatalogSource {
    static let address = "https://datasets.imdbws.com"
    /// The largest file has about 300 MB, which even a slow line fetches in this time.
    private static let limits = APIClient.Limits(
        deadline: .seconds(4 * 60 * 60),
        bytes: 2_000_000_000
    )

    let baseURL: String
    let transport: any HTTPTransport
    let time: any TimeSource
    var parentFolder = FileManager.default.temporaryDirectory.path

    func withFiles<Value: Sendable>(
        includingDirectors: Bool,
        progress: @escaping CatalogProgress.Handler,
        _ use: @Sendable (CatalogFiles) async -> Result<Value, MoviesError>
    ) async -> Result<Value, MoviesError> {
        let folder = "\(parentFolder)/\(AppName.command)-imdb-\(UUID())"
        // If this fails, the system still clears its temporary folder in time.
        defer { try? FileManager.default.removeItem(atPath: folder) }

        func fetch(_ name: String) async throws -> String {
            try await download(name, into: folder, progress: progress)
        }
        return await .catching {
            try createFolder(at: folder)
            // The small file goes first, so that a wrong address is found out at once.
            let ratings = try await fetch("title.ratings.tsv.gz")
            var files = CatalogFiles(
                films: try await fetch("title.basics.tsv.gz"),
                ratings: ratings
            )
            if includingDirectors {
                files.directors = try await CatalogFiles.Directors(
                    crew: fetch("title.crew.tsv.gz"),
                    names: fetch("name.basics.tsv.gz")
                )
            }
            return try await use(files).get()
        }
    }

    private func createFolder(at path: String) throws(Fault) {
        do {
            try FileManager.default.createDirectory(
                atPath: path,
                withIntermediateDirectories: false
            )
        } catch {
            throw Fault(
                "No folder can be made in \(parentFolder).",
                remedy: "Set TMPDIR to another."
            )
        }
    }

    /// Returns the path of the new file.
    private func download(
        _ name: String,
        into folder: String,
        progress: @escaping CatalogProgress.Handler
    ) async throws -> String {
        let path = "\(folder)/\(name)"
        progress(CatalogProgress(stage: .downloading(name), fraction: 0))
        let download = try Download(to: path) { work in
            progress(CatalogProgress(stage: .downloading(name), fraction: work.fraction))
        }
        let client = APIClient(
            baseURL: baseURL,
            limits: Self.limits,
            transport: transport,
            time: time
        )
        try await client.download("\(name)", into: download, from: "IMDb").get()
        return path
    }
}
