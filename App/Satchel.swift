import CoreNetwork
import Foundation

@main
enum Satchel {
    static let version = "1.0.0"

    static func main() async {
        // A closed pipe and a file-size limit then come back as errors, which can be put into words.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        let time = SystemTime()
        let container = AppContainer(
            types: featureList,
            environment: Program.environment,
            time: time,
            http: URLSessionTransport(userAgent: "Satchel/\(version)", time: time)
        )
        let status = await Launcher(container: container).run(
            Array(CommandLine.arguments.dropFirst())
        )
        await container.close()
        Program.end(status: status)
    }
}
