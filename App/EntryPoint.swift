import CoreDomain
import CoreNetwork

/// Builds the app from the real clock, network and environment, and runs the command line.
@main
enum EntryPoint {
    static func main() async {
        Signals.turnWriteFailuresIntoErrors()

        let time = SystemTime()
        let userAgent = "\(AppName.title)/\(AppVersion.current)"
        let container = AppContainer(
            types: featureList,
            environment: Program.environment,
            time: time,
            http: URLSessionTransport(userAgent: userAgent, time: time)
        )

        let arguments = Array(CommandLine.arguments.dropFirst())
        let status = await Launcher(container: container).run(arguments)
        await container.close()
        Program.end(with: status)
    }
}
