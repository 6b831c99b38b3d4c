"""As much of Google Cloud Storage's JSON API as gcsfs, TensorStore and Google's client use."""

import email
import itertools
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit


class FakeBucket(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.objects, self.generations, self.uploads = {}, {}, {}
        self.counter = itertools.count(1)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, *_):
        pass  # Clients hang up on listings that they no longer need.

    def environment(self):
        """Sends every client here, and none in search of credentials."""
        return {
            "STORAGE_EMULATOR_HOST": self.url,
            "TENSORSTORE_GCS_HTTP_URL": self.url,
            "GOOGLE_AUTH_TOKEN_FOR_TESTING": "token",
            "GOOGLE_APPLICATION_CREDENTIALS": "/no/such/file",
            "GCE_METADATA_HOST": self.url.removeprefix("http://"),
            "NO_GCE_CHECK": "true",
            "GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT": "false",
            "FSSPEC_GCS_TOKEN": "anon",
        }

    def put(self, name, content):
        self.objects[name], self.generations[name] = content, str(next(self.counter))
        return self.describe(name)

    def describe(self, name):
        return {
            "kind": "storage#object",
            "bucket": "bucket",
            "name": name,
            "size": str(len(self.objects[name])),
            "generation": self.generations[name],
            "updated": "2026-01-01T00:00:00.000Z",
        }


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self):
        bucket, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        place, _, target = url.path.partition("/b/bucket/o")[2].strip("/").partition("/moveTo/o/")
        name = query.get("name", unquote(place))
        expected = query.get("ifGenerationMatch") if name else None
        if expected not in (None, bucket.generations.get(name, "0")):
            return self.send({}, 412)
        if url.path.startswith("/upload"):
            return self.upload(name, query, body)
        if url.path.rstrip("/").endswith("/b/bucket"):
            return self.send({"kind": "storage#bucket", "name": "bucket"})
        if url.path.rstrip("/").endswith("/b/bucket/o"):
            return self.send(self.listing(query.get("prefix", ""), query.get("delimiter")))
        if name not in bucket.objects:
            return self.send({"error": {"code": 404, "message": "No such object"}}, 404)
        if query.get("ifGenerationNotMatch") == bucket.generations[name]:
            return self.send(b"", 304)
        if target:
            return self.send(bucket.put(unquote(target), bucket.objects.pop(name)))
        if self.command == "DELETE":
            del bucket.objects[name], bucket.generations[name]
            return self.send(b"", 204)
        return (
            self.download(name) if query.get("alt") == "media" else self.send(bucket.describe(name))
        )

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def listing(self, prefix, delimiter):
        names = sorted(name for name in list(self.server.objects) if name.startswith(prefix))
        deeper = [name for name in names if delimiter and "/" in name.removeprefix(prefix)]
        folders = {prefix + name.removeprefix(prefix).split("/")[0] + "/" for name in deeper}
        items = [self.server.describe(name) for name in names if name not in deeper]
        return {"kind": "storage#objects", "items": items, "prefixes": sorted(folders)}

    def download(self, name):
        content = self.server.objects[name]
        headers = {"x-goog-generation": self.server.generations[name]}
        if "Range" not in self.headers:
            return self.send(content, 200, headers)
        first, last = self.headers["Range"].removeprefix("bytes=").split("-")
        part = content[int(first) : int(last or len(content)) + 1]
        headers["Content-Range"] = f"bytes {first}-{int(first) + len(part) - 1}/{len(content)}"
        return self.send(part, 206, headers)

    def upload(self, name, query, body):
        bucket = self.server
        if query.get("uploadType") == "multipart":
            header = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
            about, content = email.message_from_bytes(header + body).get_payload()
            name, body = json.loads(about.get_payload())["name"], content.get_payload(decode=True)
        elif query.get("uploadType") == "resumable":
            bucket.uploads[key := str(next(bucket.counter))] = name or json.loads(body)["name"]
            location = f"{bucket.url}/upload/storage/v1/b/bucket/o?upload_id={key}"
            return self.send({}, 200, {"Location": location})
        return self.send(bucket.put(bucket.uploads.get(query.get("upload_id"), name), body))

    def send(self, content, status=200, headers=None):
        self.send_response(status)
        if isinstance(content, dict):
            content = json.dumps(content).encode()
            self.send_header("Content-Type", "application/json")
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)
