package sanko.cli.client;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import sanko.SankoException;

/** TLS with a private certificate authority or a client certificate. */
final class Tls {
  private Tls() {}

  static SSLContext context(@Nullable Path authorities, @Nullable Path identity, char[] password)
      throws IOException {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(
          identity == null ? null : keys(identity, password),
          authorities == null ? null : trust(authorities),
          null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new SankoException("cannot set up TLS: " + e.getMessage(), e);
    }
  }

  private static KeyManager[] keys(Path identity, char[] password) throws GeneralSecurityException {
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    try {
      keys.init(KeyStore.getInstance(identity.toFile(), password), password);
    } catch (IOException | IllegalArgumentException e) {
      throw new SankoException(identity + ": " + e.getMessage(), e);
    }
    return keys.getKeyManagers();
  }

  private static TrustManager[] trust(Path pem) throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    try (InputStream in = Files.newInputStream(pem)) {
      for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("authority" + store.size(), each);
      }
    } catch (CertificateException e) {
      throw new SankoException(pem + ": not a PEM file of certificates", e);
    }
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(store);
    return trust.getTrustManagers();
  }
}
