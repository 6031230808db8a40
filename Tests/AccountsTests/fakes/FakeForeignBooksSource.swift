import CoreDomain
import CoreFiles

@testable import Accounts

/// Serves exports from memory instead of from the disk.
struct FakeForeignBooksSource: ForeignBooksSource {
    let textsByPath: [String: String]

    func open(_ path: String) async -> Result<ForeignBooksFile, AccountsError> {
        await .catching {
            guard let text = textsByPath[path] else {
                throw Fault("\(path) does not exist.", remedy: "Check the name and the folder.")
            }
            let input = InputFile(path, holding: Array(text.utf8), megabytes: 1)
            return try FileForeignBooksSource.file(input)
        }
    }
}
