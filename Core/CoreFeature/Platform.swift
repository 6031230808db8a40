import CoreDatabase
import CoreDomain
import CoreFiles
import CoreNetwork

/// The outside world, as App hands it to one feature's container.
public struct Platform: Sendable {
    /// The clock.
    public let time: any TimeSource
    /// The feature's own database.
    public let database: Database
    /// The way to the network.
    public let http: any HTTPTransport
    /// The feature's own secret.
    public let secrets: SecretsFile
    /// Those of the feature's `variables` that are set and not empty.
    public let environment: [String: String]

    /// Touches no file: the data folder is made on first use.
    package init(
        for feature: any Feature.Type,
        folder: String,
        time: any TimeSource,
        http: any HTTPTransport,
        environment: [String: String]
    ) {
        (self.time, self.http) = (time, http)
        database = Database(
            path: "\(folder)/\(feature.word).sqlite",
            migrations: feature.migrations
        )
        secrets = SecretsFile(path: "\(folder)/\(feature.word).secret")
        let variables = feature.variables
        self.environment = environment.filter { variables[$0.key] != nil && !$0.value.isEmpty }
    }
}
